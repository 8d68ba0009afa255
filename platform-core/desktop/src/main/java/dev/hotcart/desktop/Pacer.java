package dev.hotcart.desktop;

/**
 * Keeps frames to the monitor's rate where vertical sync does not, as with a hidden window or a virtual display. Until it has had to
 * wait, it allows a little more than that rate, so that where vertical sync works it never waits and the two cannot beat.
 */
final class Pacer {
    private static final double HEADROOM = 1.04;
    private static final int USUAL_RATE = 60;

    /** After this many frames without a wait, something else is setting the pace. */
    private static final int MEMORY = 8;

    private final long periodNanos;
    private long dueNanos;
    private int sinceWait = MEMORY;

    Pacer(int refreshRate, long nowNanos) {
        periodNanos = Math.round(1e9 / Math.max(refreshRate, USUAL_RATE));
        dueNanos = nowNanos - periodNanos;
    }

    /** How long to wait after a frame that ended now. Time lost to slow frames is made up for one frame only. */
    long nanosToWait(long nowNanos) {
        long period = sinceWait < MEMORY ? periodNanos : (long) (periodNanos / HEADROOM);
        long wait = Math.max(dueNanos + period - nowNanos, -periodNanos);
        dueNanos = nowNanos + wait;
        // A short wait may be only the jitter of a vertical sync that works.
        sinceWait = wait > periodNanos / 8 ? 0 : Math.min(sinceWait + 1, MEMORY);
        return Math.max(wait, 0);
    }
}
