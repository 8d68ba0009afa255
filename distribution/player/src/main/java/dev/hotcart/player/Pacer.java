package dev.hotcart.player;

import dev.hotcart.api.World;

/** Turns real time into steps, so that the game's speed does not depend on the frame rate. */
public final class Pacer {
    private static final long SECOND = 1_000_000_000;

    /** After a longer stall the game carries on from where it was, and does not race to catch up. */
    private static final long LONGEST_FRAME = SECOND / 4;

    private boolean started;
    private long last;

    /** Time not yet spent on steps, in nanoseconds times the tick rate, so that no rounding builds up. */
    private long owed;

    /** How many steps are due at a time given in nanoseconds. */
    public int stepsDue(long now) {
        long elapsed = started ? Math.min(now - last, LONGEST_FRAME) : 0;
        started = true;
        last = now;
        owed += elapsed * World.TICKS_PER_SECOND;
        int steps = (int) (owed / SECOND);
        owed %= SECOND;
        return steps;
    }

    /** How long after the latest call the next step is due. */
    public long nanosToNextStep() {
        return (SECOND - owed) / World.TICKS_PER_SECOND + 1;
    }

    /** How far the present lies towards the next step, from 0 to 1. */
    double fraction() {
        return (double) owed / SECOND;
    }
}
