package dev.hotcart.runtime.history;

import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Snapshot;
import java.util.Set;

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

    /** The last position that a replay from here reaches faithfully. */
    long reach;

    /** Whether someone else holds the snapshot, so that it must not be overwritten. */
    boolean lent;

    Keyframe(TiledMap level, Snapshot snapshot) {
        this.snapshot = snapshot;
        this.level = level;
    }
}
