package dev.hotcart.runtime.sound;

import java.util.BitSet;

/**
 * Copies a Vorbis setup header field by field, to spare JOrbis two faults of its own.
 *
 * <p>JOrbis misjudges the width of a channel's number unless the count of channels is a power of two, which rules out
 * 5.1. So it reads this header as if there were {@link #padded} channels, and the one list that has an entry for each
 * channel is filled up to match. It also believes any size of codebook, and would hang or run out of memory.
 */
final class VorbisSetup {
    private static final int SIGNATURE_BYTES = 7;

    /** In all codebooks together. The reference encoder's come to under 200,000. */
    private static final long MAX_VALUES = 4_000_000;

    private final BitSet in;
    private final int length;
    private final BitSet out = new BitSet();
    private int read;
    private int written;
    private long values;

    /** For each codebook, how many numbers an entry stands for. */
    private int[] dimensions = {};

    private VorbisSetup(byte[] header) {
        in = BitSet.valueOf(header);
        length = header.length * Byte.SIZE;
    }

    static int padded(int channels) {
        return 1 << width(channels - 1);
    }

    static byte[] forJorbis(byte[] header, int channels) {
        VorbisSetup setup = new VorbisSetup(header);
        setup.pass(SIGNATURE_BYTES * Byte.SIZE);
        setup.dimensions = new int[setup.copy(8) + 1];
        for (int book = 0; book < setup.dimensions.length; book++) {
            setup.codebook(book);
        }
        setup.each(() -> setup.pass(16));
        setup.each(setup::floor);
        setup.each(setup::residue);
        setup.each(() -> setup.mapping(channels));
        setup.pass(setup.length - setup.read);
        return setup.out.toByteArray();
    }

    private void each(Runnable item) {
        for (int count = copy(6) + 1; count > 0; count--) {
            item.run();
        }
    }

    private void codebook(int book) {
        pass(24);
        dimensions[book] = copy(16);
        int entries = copy(24);
        long size = (long) entries * dimensions[book];
        spend(size);
        if (flag()) {
            pass(5);
            for (int done = 0; done < entries; ) {
                done += copy(width(entries - done));
            }
        } else {
            boolean sparse = flag();
            for (int i = 0; i < entries; i++) {
                pass(!sparse || flag() ? 5 : 0);
            }
        }
        int lookup = copy(4);
        if (lookup != 0) {
            pass(64);
            int bits = copy(4) + 1;
            long root = (long) (StrictMath.pow(entries, 1.0 / dimensions[book]) + 1e-9);
            pass(1 + bits * (lookup == 1 ? root : size));
        }
    }

    private void floor() {
        if (copy(16) == 0) {
            pass(54);
            pass(8L * (copy(4) + 1));
            return;
        }
        int[] partitions = new int[copy(5)];
        int classes = 0;
        for (int i = 0; i < partitions.length; i++) {
            partitions[i] = copy(4);
            classes = Math.max(classes, partitions[i] + 1);
        }
        int[] posts = new int[classes];
        for (int i = 0; i < classes; i++) {
            posts[i] = copy(3) + 1;
            int subclasses = copy(2);
            pass((subclasses == 0 ? 0 : 8) + (8L << subclasses));
        }
        pass(2);
        long bits = copy(4);
        for (int partition : partitions) {
            pass(bits * posts[partition]);
        }
    }

    private void residue() {
        pass(16);
        int begin = copy(24);
        int end = copy(24);
        pass(24);
        int classes = copy(6) + 1;
        int book = copy(8);
        spend(Math.abs(end - begin) + 1L);
        spend((long) (Math.min(MAX_VALUES, StrictMath.pow(classes, dimensions[book])) * dimensions[book]));
        int books = 0;
        for (int i = 0; i < classes; i++) {
            books += Integer.bitCount(copy(3));
            books += flag() ? Integer.bitCount(copy(5)) : 0;
        }
        pass(8L * books);
    }

    private void mapping(int channels) {
        pass(16);
        int submaps = flag() ? copy(4) + 1 : 1;
        if (flag()) {
            pass(2L * width(channels - 1) * (copy(8) + 1));
        }
        pass(2);
        if (submaps > 1) {
            pass(4L * channels);
            written += 4 * (padded(channels) - channels);
        }
        pass(24L * submaps);
    }

    private void spend(long size) {
        values += size;
        if (size == 0 || values > MAX_VALUES) {
            throw Recordings.damaged("its Vorbis tables are empty or too large");
        }
    }

    private static int width(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    private void pass(long bits) {
        for (long i = 0; i < bits; i++) {
            flag();
        }
    }

    private int copy(int bits) {
        int value = 0;
        for (int bit = 0; bit < bits; bit++) {
            value |= flag() ? 1 << bit : 0;
        }
        return value;
    }

    private boolean flag() {
        if (read == length) {
            throw Recordings.damaged("its Vorbis tables end too soon");
        }
        boolean bit = in.get(read++);
        if (bit) {
            out.set(written);
        }
        written++;
        return bit;
    }
}
