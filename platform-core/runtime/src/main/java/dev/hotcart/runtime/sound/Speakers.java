package dev.hotcart.runtime.sound;

import dev.hotcart.api.Problem;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Mixes a file's channels down to stereo. Centre and surround channels come in 3 dB down, the subwoofer's is left out,
 * and the sum is scaled so that it cannot clip.
 *
 * <p>A layout has a letter for each channel: {@code L}, {@code R} and {@code C} in front, {@code l}, {@code r} and
 * {@code c} anywhere else, and {@code -} for the subwoofer.
 */
final class Speakers {
    private static final int MAX_CHANNELS = 8;
    private static final float HALF_POWER = (float) Math.sqrt(0.5);

    private static final List<String> WAV = List.of("C", "LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr");
    private static final List<String> VORBIS =
            List.of("C", "LR", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-");

    /** By the bits of a WAV's channel mask, from the lowest. */
    private static final String MASK = "LRC-lrLRclrclcrlcr";

    private final float[] left;
    private final float[] right;

    private Speakers(String layout) {
        left = gains(layout, 'L');
        right = gains(layout, 'R');
        float toLeft = 0;
        float toRight = 0;
        for (int i = 0; i < left.length; i++) {
            toLeft += left[i];
            toRight += right[i];
        }
        for (int i = 0; i < left.length; i++) {
            left[i] /= Math.max(toLeft, toRight);
            right[i] /= Math.max(toLeft, toRight);
        }
    }

    /** A mask that does not name one speaker for each channel is passed over for the usual order. */
    static Speakers ofWav(int channels, int mask) {
        String usual = layout(WAV, channels);
        String named = IntStream.range(0, MASK.length())
                .filter(bit -> ((mask >> bit) & 1) == 1)
                .mapToObj(bit -> MASK.substring(bit, bit + 1))
                .collect(Collectors.joining());
        return new Speakers(channels > 2 && named.length() == channels ? named : usual);
    }

    static Speakers ofVorbis(int channels) {
        return new Speakers(layout(VORBIS, channels));
    }

    private static String layout(List<String> layouts, int channels) {
        if (channels < 1 || channels > MAX_CHANNELS) {
            throw new Problem("it has " + channels + " channels; export it with 1 to " + MAX_CHANNELS);
        }
        return layouts.get(channels - 1);
    }

    private static float[] gains(String layout, char side) {
        float[] gains = new float[layout.length()];
        for (int i = 0; i < gains.length; i++) {
            char speaker = layout.charAt(i);
            if (speaker == side) {
                gains[i] = 1;
            } else if (speaker == 'C' || speaker == Character.toLowerCase(side)) {
                gains[i] = HALF_POWER;
            } else if (speaker == 'c') {
                gains[i] = HALF_POWER * HALF_POWER;
            }
        }
        return gains;
    }

    int count() {
        return left.length;
    }

    float left(float[] frame) {
        return mix(frame, left);
    }

    float right(float[] frame) {
        return mix(frame, right);
    }

    private static float mix(float[] frame, float[] gains) {
        float sum = 0;
        for (int i = 0; i < gains.length; i++) {
            sum += frame[i] * gains[i];
        }
        return sum;
    }
}
