package dev.hotcart.runtime.past;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Listens to a replay, and notes who changes one path. */
final class Writers implements Tracer.Listener {
    private final Supplier<Reading> probe;
    private final List<Write> writes = new ArrayList<>();
    private Reading latest;
    private long tick;
    private @Nullable Cause remover;
    private @Nullable Cause traveller;

    /** The entity that has just been made, whose first value is part of its making. */
    private Entity newborn = Entity.NONE;

    /** @param deed {@code spawned} or {@code removed} if the entity came or went, else an empty string */
    record Write(long tick, Cause cause, Reading before, Reading after, String deed) {}

    Writers(Supplier<Reading> probe) {
        this.probe = probe;
        this.latest = probe.get();
    }

    /** Begins a step whose changes first show at this tick. */
    void step(long showsAt) {
        tick = showsAt;
        remover = null;
        newborn = Entity.NONE;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The probe gives the same reading again if nothing has changed.
    public void ran(Cause cause) {
        Reading now = probe.get();
        if (now == latest) {
            return;
        }
        boolean sameEntity = now.entity().equals(latest.entity());
        newborn = sameEntity ? newborn : now.entity();
        if (!now.isLike(latest)) {
            boolean spawned = !latest.present() && !newborn.equals(Entity.NONE);
            boolean removed = !now.present() && remover != null;
            writes.add(new Write(
                    tick,
                    removed ? requireNonNull(remover) : cause,
                    latest,
                    now,
                    spawned ? "spawned" : removed ? "removed" : ""));
        }
        latest = now;
    }

    @Override
    public void removing(Cause cause, Entity entity, @Nullable Class<?> component) {
        if (remover == null
                && entity.equals(latest.entity())
                && (component == null || component == latest.component())) {
            remover = cause;
        }
    }

    @Override
    public void travelling(Cause cause) {
        traveller = cause;
    }

    List<Write> writes() {
        return writes;
    }

    Reading latest() {
        return latest;
    }

    /** Who asked for another level, if anybody did. */
    @Nullable
    Cause traveller() {
        return traveller;
    }
}
