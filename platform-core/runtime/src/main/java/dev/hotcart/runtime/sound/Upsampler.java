package dev.hotcart.runtime.sound;

/** Raises a stream's rate by drawing straight lines between its frames. At the same rate it changes nothing. */
final class Upsampler {
    private final double ratio;
    private final float[] previous;
    private final float[] between;
    private long taken;
    private long given;

    Upsampler(int channels, int from, int to) {
        ratio = (double) to / from;
        previous = new float[channels];
        between = new float[channels];
    }

    /** How many frames come of this many. */
    long length(long frames) {
        return (long) Math.floor(frames * ratio);
    }

    /** Takes one frame, and adds those that lead up to it. */
    void add(float[] frame, Speakers speakers, Samples out) {
        taken++;
        while (given < length(taken)) {
            given++;
            float early = (float) (taken - given / ratio);
            for (int channel = 0; channel < frame.length; channel++) {
                between[channel] = frame[channel] + (previous[channel] - frame[channel]) * early;
            }
            out.add(between, speakers);
        }
        System.arraycopy(frame, 0, previous, 0, frame.length);
    }
}
