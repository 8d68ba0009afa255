package dev.hotcart.inspector;

import java.util.Arrays;

/** A number for each tick of history. Old ticks give up their places to new ones. */
final class Curve {
    /** More than the ticks that history holds. */
    static final int TICKS = 4096;

    private final double[] values = new double[TICKS];

    /** Whose value each place holds, or -1. */
    private final long[] ticks = new long[TICKS];

    Curve() {
        clear();
    }

    void clear() {
        Arrays.fill(ticks, -1);
    }

    /** NaN leaves a gap. */
    void put(long tick, double value) {
        int place = Math.floorMod(tick, TICKS);
        ticks[place] = Double.isFinite(value) ? tick : -1;
        values[place] = Double.isFinite(value) ? value : 0;
    }

    /** NaN if there is none. */
    double at(long tick) {
        int place = Math.floorMod(tick, TICKS);
        return tick >= 0 && ticks[place] == tick ? values[place] : Double.NaN;
    }
}
