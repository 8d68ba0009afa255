package dev.hotcart.mixer.deck;

/** A setting that takes a few milliseconds to reach a new value, since a jump would click. */
final class Glide {
    private static final int FRAMES = 480;

    private float target;
    private float slope;
    private int remaining;

    void aim(double value, boolean atOnce) {
        if (atOnce) {
            remaining = 0;
        } else if ((float) value != target) {
            slope = (value() - (float) value) / FRAMES;
            remaining = FRAMES;
        }
        target = (float) value;
    }

    private float value() {
        return target + slope * remaining;
    }

    float next() {
        if (remaining > 0) {
            remaining--;
        }
        return value();
    }
}
