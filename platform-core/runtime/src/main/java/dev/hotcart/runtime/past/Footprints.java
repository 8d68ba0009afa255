package dev.hotcart.runtime.past;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Tape;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Listens to one step, and notes each change that a part makes to the world, and a checksum of each event and chain state that it
 * hands on. Two runs of a step first differ at the part that is to blame.
 */
public final class Footprints implements Tracer.Listener {
    private final Simulation copy;
    private final List<Print> prints = new ArrayList<>();
    private Snapshot before;
    private Snapshot after = new Snapshot();

    /**
     * One thing that some code did.
     *
     * @param checksum of what it handed on, or of the world as it left it
     * @param changes what it did to the world; none if it handed something on
     */
    public record Print(Cause cause, long checksum, List<Difference> changes) {}

    Footprints(Simulation copy) {
        this.copy = copy;
        this.before = Snapshot.of(copy.state());
    }

    @Override
    public void ran(Cause cause) {
        after.take(copy.state());
        if (!after.matches(before)) {
            prints.add(new Print(cause, after.checksum(), Difference.between(before, after)));
            Snapshot spare = before;
            before = after;
            after = spare;
        }
    }

    @Override
    public void handed(Cause cause, Object message) {
        long checksum = message.getClass().getName().hashCode();
        for (Field field : message.getClass().getDeclaredFields()) {
            Class<?> type = field.getType();
            boolean plain = type.isPrimitive() || type.isEnum() || type == String.class || type == Entity.class;
            if (plain && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                try {
                    checksum = Tape.mix(
                            checksum, String.valueOf(field.get(message)).hashCode());
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        prints.add(new Print(cause, checksum, List.of()));
    }

    /** Takes a step on a copy, and returns what was done in it. */
    static List<Print> of(Replays replays, Simulation copy, Step step) {
        Footprints footprints = new Footprints(copy);
        replays.run(copy, step, new Tracer(footprints, true));
        return footprints.prints;
    }
}
