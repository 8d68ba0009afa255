package dev.hotcart.runtime.sound;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The place and the four-byte header of one block of MPEG audio, of layer II or III. */
record Mp3Frame(int at, int header) {
    private static final int HEADER_BYTES = 4;
    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] KILOBITS_III = {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] KILOBITS_II = {32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384};
    private static final int[] KILOBITS_LOW_RATES = {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    /** The frame that seems to start here. It may run past the end of the file. */
    static @Nullable Mp3Frame find(ByteBuffer file, int at) {
        if (at + HEADER_BYTES > file.limit() || file.getInt(at) >>> 21 != 0x7FF) {
            return null;
        }
        Mp3Frame frame = new Mp3Frame(at, file.getInt(at));
        boolean valid = frame.bits(19, 2) != 1
                && (frame.bits(17, 2) == 1 || frame.bits(17, 2) == 2)
                && frame.bits(12, 4) != 0
                && frame.bits(12, 4) != 15
                && frame.bits(10, 2) != 3;
        return valid ? frame : null;
    }

    int rate() {
        return RATES[bits(10, 2)] / (isMpeg1() ? 1 : bits(19, 2) == 2 ? 2 : 4);
    }

    int channels() {
        return bits(6, 2) == 3 ? 1 : 2;
    }

    /** For each channel. */
    int samples() {
        return isLayer3() && !isMpeg1() ? 576 : 1152;
    }

    int end() {
        int[] kilobits = !isMpeg1() ? KILOBITS_LOW_RATES : isLayer3() ? KILOBITS_III : KILOBITS_II;
        return at + samples() / Byte.SIZE * kilobits[bits(12, 4) - 1] * 1000 / rate() + bits(9, 1);
    }

    /** Where an encoder's notes start, if this frame holds those and no sound. */
    int notesAt() {
        int mono = isMpeg1() ? 17 : 9;
        int stereo = isMpeg1() ? 32 : 17;
        return at + HEADER_BYTES + (channels() == 1 ? mono : stereo);
    }

    boolean isLike(Mp3Frame other) {
        return rate() == other.rate() && channels() == other.channels() && isLayer3() == other.isLayer3();
    }

    private boolean isMpeg1() {
        return bits(19, 2) == 3;
    }

    private boolean isLayer3() {
        return bits(17, 2) == 1;
    }

    private int bits(int lowest, int count) {
        return (header >> lowest) & ((1 << count) - 1);
    }
}
