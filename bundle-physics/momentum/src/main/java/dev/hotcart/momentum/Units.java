package dev.hotcart.momentum;

/** The fixed-point unit of positions and speeds: 1/256 px. */
final class Units {
    static final int SHIFT = 8;
    static final int PIXEL = 1 << SHIFT;

    /** No speed is greater, so that its product with a sine fits an {@code int}. */
    private static final int FASTEST = 4096 * PIXEL;

    private Units() {}

    static int speed(double pixels) {
        return (int) Math.max(-FASTEST, Math.min(FASTEST, position(pixels)));
    }

    static long position(double pixels) {
        return Math.round(pixels * PIXEL);
    }

    static double pixels(long units) {
        return units / (double) PIXEL;
    }

    /** The pixel that a position is in. */
    static int whole(long position) {
        return (int) (position >> SHIFT);
    }
}
