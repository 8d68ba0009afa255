package dev.hotcart.basics.api.space;

import java.util.Arrays;

/**
 * Sines and cosines that are the same on every machine and allocate nothing. {@code Math}'s differ between machines, and {@code
 * StrictMath}'s allocate on JDK 21 and later. These are within 1e-15 of those.
 */
public final class Trig {
    /** A quarter turn in two parts. The first is short, so that its multiples are exact. */
    private static final double QUARTER = (float) (Math.PI / 2);

    private static final double QUARTER_REST = Math.PI / 2 - QUARTER + StrictMath.cos(Math.PI / 2);

    /** Beyond this many radians the two parts are not exact enough. */
    private static final double LARGEST = 1e7;

    /** The ratios of the terms of both Taylor series: the entry for n is 1 / (n (n + 1)). */
    private static final double[] RATIOS = new double[18];

    static {
        Arrays.setAll(RATIOS, n -> 1.0 / (n * (n + 1)));
    }

    private Trig() {}

    public static double sin(double radians) {
        return Math.abs(radians) < LARGEST ? sine(radians, 0) : StrictMath.sin(radians);
    }

    public static double cos(double radians) {
        return Math.abs(radians) < LARGEST ? sine(radians, 1) : StrictMath.cos(radians);
    }

    private static double sine(double radians, int moreQuarters) {
        double quarters = Math.rint(radians * (2 / Math.PI));
        double rest = radians - quarters * QUARTER - quarters * QUARTER_REST;
        int quadrant = ((int) quarters + moreQuarters) & 3;
        double size = quadrant % 2 == 0 ? rest * series(rest * rest, 2) : series(rest * rest, 1);
        return quadrant < 2 ? size : -size;
    }

    private static double series(double square, int first) {
        double sum = 1;
        for (int n = first + 14; n >= first; n -= 2) {
            sum = 1 - square * RATIOS[n] * sum;
        }
        return sum;
    }
}
