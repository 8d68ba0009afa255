package dev.hotcart.mixer.deck;

/** Turns the mix down at once when it would pass the ceiling, and slowly up again. It adds no delay. */
final class Limiter {
    private static final float CEILING = 0.95f;

    /** Longer than a cycle of the lowest note, so that the gain does not ride the wave: 25 ms. */
    private static final int HOLD = 1200;

    /** The peak falls by 6 dB in 60 ms. */
    private static final float RELEASE = 0.99976f;

    private float peak = CEILING;
    private int held;

    void reset() {
        peak = CEILING;
        held = 0;
    }

    void apply(float[] mix, int frames) {
        for (int i = 0; i < 2 * frames; i += 2) {
            float level = Math.max(Math.abs(mix[i]), Math.abs(mix[i + 1]));
            if (held > 0) {
                held--;
            } else if (peak > CEILING) {
                peak = Math.max(CEILING, peak * RELEASE);
            }
            if (level > peak) {
                peak = level;
                held = HOLD;
            }
            float gain = CEILING / peak;
            mix[i] *= gain;
            mix[i + 1] *= gain;
        }
    }
}
