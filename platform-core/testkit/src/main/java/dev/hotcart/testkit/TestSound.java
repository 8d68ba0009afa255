package dev.hotcart.testkit;

import dev.hotcart.api.World;
import dev.hotcart.api.host.PcmSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A stretch of what a game has played, and measures of it. A sample of 1 is full scale, and a measure takes in both
 * sides unless {@link #left} or {@link #right} has picked one.
 */
public final class TestSound {
    private static final int FRAMES_PER_TICK = PcmSource.RATE / World.TICKS_PER_SECOND;

    private final double[] left;
    private final double[] right;

    private TestSound(double[] left, double[] right) {
        this.left = left;
        this.right = right;
    }

    /** Runs commands, and returns what was heard while they ran. */
    public static TestSound during(TestGame game, String... script) {
        int before = soFar(game).length;
        game.run(script);
        ShortBuffer samples = ByteBuffer.wrap(soFar(game))
                .position(before)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        double[] left = new double[samples.remaining() / 2];
        double[] right = new double[left.length];
        for (int i = 0; i < left.length; i++) {
            left[i] = samples.get() / 32_768.0;
            right[i] = samples.get() / 32_768.0;
        }
        return new TestSound(left, right);
    }

    private static byte[] soFar(TestGame game) {
        game.run("wav heard.wav");
        try {
            return Files.readAllBytes(game.folder().resolve("heard.wav"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The length. */
    public int ticks() {
        return left.length / FRAMES_PER_TICK;
    }

    /** The part from one tick up to another, counted from this stretch's start. */
    public TestSound between(int firstTick, int endTick) {
        Objects.checkFromToIndex(firstTick, endTick, ticks());
        return new TestSound(
                Arrays.copyOfRange(left, firstTick * FRAMES_PER_TICK, endTick * FRAMES_PER_TICK),
                Arrays.copyOfRange(right, firstTick * FRAMES_PER_TICK, endTick * FRAMES_PER_TICK));
    }

    public TestSound left() {
        return new TestSound(left, left);
    }

    public TestSound right() {
        return new TestSound(right, right);
    }

    /** The root mean square. */
    public double level() {
        return Math.sqrt(samples().map(sample -> sample * sample).average().orElse(0));
    }

    public double peak() {
        return samples().map(Math::abs).max().orElse(0);
    }

    /** The amplitude of the sine at one frequency, seen through a Hann window. */
    public double amplitudeAt(double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < left.length; i++) {
            double sample = (left[i] + right[i]) * (1 - Math.cos(2 * Math.PI * i / left.length));
            real += sample * Math.cos(2 * Math.PI * hertz * i / PcmSource.RATE);
            imaginary += sample * Math.sin(2 * Math.PI * hertz * i / PcmSource.RATE);
        }
        return Math.hypot(real, imaginary) / left.length;
    }

    /** The greatest step from one sample to the next. A click in a low tone shows here. */
    public double sharpestStep() {
        return IntStream.range(1, left.length)
                .mapToDouble(i -> Math.max(Math.abs(left[i] - left[i - 1]), Math.abs(right[i] - right[i - 1])))
                .max()
                .orElse(0);
    }

    /** What is left when another stretch of the same length is taken away, sample by sample. */
    public TestSound minus(TestSound other) {
        if (other.left.length != left.length) {
            throw new AssertionError("One sound lasts " + ticks() + " ticks, and the other " + other.ticks());
        }
        return new TestSound(difference(left, other.left), difference(right, other.right));
    }

    private static double[] difference(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] - other[i])
                .toArray();
    }

    private DoubleStream samples() {
        return DoubleStream.concat(Arrays.stream(left), Arrays.stream(right));
    }
}
