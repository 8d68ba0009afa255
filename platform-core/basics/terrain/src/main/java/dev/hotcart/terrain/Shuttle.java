package dev.hotcart.terrain;

/** Takes a platform to and fro along a line. */
final class Shuttle {
    /** The body's centre at the near end. */
    double startX;

    double startY;

    /** The way to the far end, in pixels. */
    double dx;

    double dy;

    /** How long one way takes. */
    int ticks = 1;

    /** Ticks since it last left the near end. */
    int elapsed;

    /** How far along the line it is, from 0 to 1. It eases to a stop at both ends. */
    double progress() {
        double time = 1 - Math.abs(1 - (double) elapsed / Math.max(1, ticks));
        return time * time * (3 - 2 * time);
    }
}
