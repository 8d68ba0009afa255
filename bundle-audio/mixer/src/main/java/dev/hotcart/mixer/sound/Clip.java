package dev.hotcart.mixer.sound;

import dev.hotcart.api.asset.Recording;
import dev.hotcart.api.host.PcmSource;
import dev.hotcart.mixer.deck.Source;

/** A recording, brought to the output's rate with a windowed sinc as it plays. */
final class Clip implements Source {
    /** The zero crossings on each side of the kernel's centre. */
    private static final int REACH = 8;

    private static final int RESOLUTION = 2048;
    private static final float[] KERNEL = kernel();

    private final Recording recording;
    private final short[] samples;
    private final int channels;
    private final int length;
    private final int loopStart;
    private final int loopEnd;
    private final double ratio;
    private final float scale;

    /** A clip that repeats the frames from one up to another when it loops. */
    Clip(Recording recording, double volume, int loopStart, int loopEnd) {
        this.recording = recording;
        this.samples = recording.decode(0);
        this.channels = recording.channels();
        this.length = recording.frames();
        this.loopStart = loopStart;
        this.loopEnd = loopEnd;
        this.ratio = (double) recording.rate() / PcmSource.RATE;
        this.scale = (float) volume / Short.MAX_VALUE;
    }

    private static float[] kernel() {
        float[] kernel = new float[REACH * RESOLUTION + 1];
        kernel[0] = 1;
        for (int i = 1; i < kernel.length; i++) {
            double x = Math.PI * i / RESOLUTION;
            double blackman = 0.42 + 0.5 * StrictMath.cos(x / REACH) + 0.08 * StrictMath.cos(2 * x / REACH);
            kernel[i] = (float) (blackman * StrictMath.sin(x) / x);
        }
        return kernel;
    }

    @Override
    public long frames() {
        return (long) Math.ceil(length / ratio);
    }

    @Override
    public void prepare(long frame) {
        recording.decode((int) Math.min(length, frame * ratio));
    }

    @Override
    public void render(long from, int count, double speed, boolean looping, float[] out) {
        double step = ratio * speed;
        // Read faster than it was recorded, a sound needs a wider kernel, to lose what the output cannot hold.
        double width = Math.max(1, step);
        double reach = step == 1 ? 0 : REACH * width;
        double stride = RESOLUTION / width;
        float gain = (float) (scale / width);
        for (int i = 0; i < count; i++) {
            double position = (from + i) * step;
            long last = (long) (position + reach);
            float left = 0;
            float right = 0;
            for (long frame = (long) Math.ceil(Math.max(0, position - reach)); frame <= last; frame++) {
                int index = index(frame, looping);
                if (index >= 0) {
                    float weight = KERNEL[(int) (Math.abs(frame - position) * stride + 0.5)];
                    left += weight * samples[index];
                    right += weight * samples[index + channels - 1];
                }
            }
            out[2 * i] += left * gain;
            out[2 * i + 1] += right * gain;
        }
    }

    /** Where a frame's first sample is, or -1 after the end. */
    private int index(long frame, boolean looping) {
        if (looping && frame >= loopEnd) {
            return (int) (loopStart + (frame - loopStart) % (loopEnd - loopStart)) * channels;
        }
        return frame < length ? (int) frame * channels : -1;
    }
}
