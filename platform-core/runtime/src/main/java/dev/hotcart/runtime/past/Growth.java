package dev.hotcart.runtime.past;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Listens to a replay, and measures the world around each system in which a stranger's code runs. */
final class Growth implements Tracer.Listener {
    /** Once somebody has added this many bytes, the case is clear. */
    private static final long PLENTY = 1 << 18;

    /** Measuring a large world is slow, so no more than this many bytes are measured. */
    private static final long MOST_WORK = 1L << 30;

    private final Replays replays;
    private final Snapshot scales = new Snapshot();
    private final Map<Author, Long> added = new LinkedHashMap<>();
    private @Nullable Simulation copy;
    private @Nullable Author suspect;
    private long size;
    private long work;

    Growth(Replays replays) {
        this.replays = replays;
    }

    Optional<Author> culprit(Stretch evidence) {
        Simulation world = replays.open(evidence);
        copy = world;
        long start = measure();
        Tracer tracer = new Tracer(this, true);
        try {
            for (int i = 0;
                    i < evidence.steps().size()
                            && work < MOST_WORK
                            && added.values().stream().noneMatch(bytes -> bytes > PLENTY);
                    i++) {
                replays.run(world, evidence.steps().get(i), tracer);
                settle();
            }
        } catch (Fault | Problem | OutOfMemoryError failure) {
            world.state().release();
            boolean tooMuch =
                    failure instanceof OutOfMemoryError || (failure instanceof Fault fault && fault.isOutOfMemory());
            return Optional.ofNullable(tooMuch ? suspect : null);
        }
        long growth = measure() - start;
        return added.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> most.getValue() > 0 && most.getValue() >= growth / 4)
                .map(Map.Entry::getKey);
    }

    private long measure() {
        State state = requireNonNull(copy).state();
        scales.take(state);
        work += scales.used();
        return scales.used();
    }

    private void settle() {
        if (suspect != null) {
            added.merge(suspect, measure() - size, Long::sum);
            suspect = null;
        }
    }

    @Override
    public void ran(Cause cause) {}

    @Override
    public void entering(Cause cause) {
        if (cause.via() instanceof Part.Place place && place.job() == Part.Job.SYSTEM) {
            settle();
        }
        if (suspect == null && cause.stranger() != null) {
            size = measure();
            suspect = cause.stranger();
        }
    }

    /** Of several strangers in one system, one that spawns is the likeliest. */
    @Override
    public void spawned(Cause cause) {
        suspect = cause.stranger() == null ? suspect : cause.stranger();
    }
}
