package dev.hotcart.level.aseprite;

import dev.hotcart.api.Problem;
import java.util.Locale;
import java.util.function.Function;

/** The limits of one file, each checked before the memory or the time is taken. */
final class Allowance {
    private static final int FRAME_PIXELS = 1 << 26;
    private static final int SIDE = 32_768;
    private static final int UNPACKED_BYTES = 1 << 28;
    private static final int PAINTED_PIXELS = 1 << 28;
    private static final int PALETTE_COLOURS = 1 << 16;
    private static final int CHUNKS = 1_000_000;
    private static final int NESTING = 100;

    private final Function<String, Problem> refusal;
    private long unpacked;
    private long painted;
    private long chunks;

    Allowance(Function<String, Problem> refusal) {
        this.refusal = refusal;
    }

    /** Canvases that are held at once: all the frames, or one for each group that is being painted. */
    void hold(long pixels) {
        check(pixels, FRAME_PIXELS, "pixels in all frames");
    }

    void side(int pixels) {
        check(pixels, SIDE, "pixels along an image's side");
    }

    void unpack(long bytes) {
        unpacked += bytes;
        check(unpacked, UNPACKED_BYTES, "bytes of unpacked cels and tiles");
    }

    void paint(long pixels) {
        painted += pixels;
        check(painted, PAINTED_PIXELS, "pixels painted for all layers and frames");
    }

    void chunks(long count) {
        chunks += count;
        check(chunks, CHUNKS, "chunks");
    }

    void palette(long colours) {
        check(colours, PALETTE_COLOURS, "colours in a palette");
    }

    void nest(int depth) {
        check(depth, NESTING, "groups inside each other");
    }

    private void check(long amount, int most, String unit) {
        if (amount > most) {
            throw refusal.apply(String.format(Locale.ROOT, "too large: the limit is %,d %s", most, unit));
        }
    }
}
