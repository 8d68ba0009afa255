package dev.hotcart.runtime.history;

import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Snapshot;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The world at one position of the log, and what it ran under from there. It holds no bundle's class. */
final class Keyframe {
    final Snapshot snapshot;

    /** How many steps had been taken. */
    long position;

    long tick;
    TiledMap level;
    Set<String> code = Set.of();
    Switches switches = Switches.NONE;

    /** Whether something happened here that a replay from an earlier keyframe would not repeat. */
    boolean barrier;

    /** Whether it is the world just as the step before left it, so that a replay up to here must match it. */
    boolean continuous;

    /** The last position that a replay from here reaches faithfully. */
    long reach;

    /** Whether someone else holds the snapshot, so that it must not be overwritten. */
    boolean lent;

    Keyframe(TiledMap level, Snapshot snapshot) {
        this.snapshot = snapshot;
        this.level = level;
    }

    /** Another keyframe with the same snapshot, which neither may now overwrite. */
    Keyframe share() {
        Keyframe copy = new Keyframe(level, snapshot);
        copy.position = position;
        copy.tick = tick;
        copy.code = code;
        copy.switches = switches;
        copy.barrier = barrier;
        copy.continuous = continuous;
        copy.reach = reach;
        copy.lent = true;
        lent = true;
        return copy;
    }

    /** Notes where it stands, and what runs from there. */
    void place(long at, Schedule schedule) {
        position = at;
        code = schedule.library().digests();
        switches = schedule.switches();
        reach = Long.MAX_VALUE;
    }

    boolean ranUnder(Schedule schedule) {
        return code.equals(schedule.library().digests()) && switches.equals(schedule.switches());
    }

    /** The stretch from here to a later position. */
    Stretch until(long end, StepLog log, @Nullable Snapshot outcome) {
        return new Stretch(
                snapshot, level, code, switches, position, tick, log.between(position, end), reach >= end, outcome);
    }
}
