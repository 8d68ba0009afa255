package dev.hotcart.desktop;

/**
 * Limits the frame rate where vertical sync does not, as with a hidden window or a virtual display. The limit is a
 * little above the monitor's rate, so that where vertical sync works the pacer never waits and the two cannot beat.
 */
final class Pacer {
    private static final double HEADROOM = 1.04;
    private static final int USUAL_RATE = 60;

    private final long periodNanos;
    private long dueNanos;

    Pacer(int refreshRate, long nowNanos) {
        periodNanos = (long) (1e9 / (HEADROOM * Math.max(refreshRate, USUAL_RATE)));
        dueNanos = nowNanos;
    }

    /** How long to wait after a frame that ended now. Time lost to slow frames is made up for one frame only. */
    long nanosToWait(long nowNanos) {
        long wait = Math.max(dueNanos + periodNanos - nowNanos, -periodNanos);
        dueNanos = nowNanos + wait;
        return Math.max(wait, 0);
    }
}
