package dev.hotcart.runtime.sound;

/** The array that a decoder fills, a frame at a time. Frames past its end are dropped. */
final class Samples {
    private final short[] array;
    private final int channels;
    private int next;

    Samples(int frames, int channels) {
        this.array = new short[frames * channels];
        this.channels = channels;
    }

    /** Adds one frame, whose samples are from -1 to 1 and in the order of these speakers. */
    void add(float[] frame, Speakers speakers) {
        if (next < array.length) {
            array[next++] = quantise(speakers.left(frame));
            if (channels == 2) {
                array[next++] = quantise(speakers.right(frame));
            }
        }
    }

    private static short quantise(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample * 32_768)));
    }

    int filled() {
        return next / channels;
    }

    short[] array() {
        return array;
    }
}
