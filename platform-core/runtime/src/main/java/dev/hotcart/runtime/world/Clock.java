package dev.hotcart.runtime.world;

import java.util.List;

/** The core's world singleton. */
final class Clock {
    long tick;

    /** The state of the random sequence. */
    long random;

    /** How many delayed events there have been, which orders those that fall due together. */
    long delayed;

    /** The input of the latest tick: every seat's actions and axes, as words. */
    List<String> actions = List.of();

    /** SplitMix64: small, well mixed, and the same everywhere. */
    double nextRandom() {
        random += 0x9E3779B97F4A7C15L;
        long mixed = (random ^ (random >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1.0p-53;
    }
}
