package dev.hotcart.runtime.data;

import dev.hotcart.api.Entity;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reusable, growing buffer: one word for each primitive, and a reference for each immutable object. */
public final class Tape {
    private long[] words = new long[64];
    private @Nullable Object[] references = new Object[16];
    private int wordCount;
    private int referenceCount;

    /** The characters of the strings that it refers to. */
    private long characters;

    private long most = Long.MAX_VALUE;

    /** Says that a tape would hold more than it may. */
    public static final class Overflow extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Overflow() {
            super(null, null, false, false);
        }
    }

    /** An empty tape with room for what this one holds, and a little more. */
    public Tape withRoomForAsMuch() {
        Tape tape = new Tape();
        tape.words = new long[tape.words.length + wordCount + wordCount / 8];
        tape.references = new Object[tape.references.length + referenceCount + referenceCount / 8];
        return tape;
    }

    public void clear() {
        clear(Long.MAX_VALUE);
    }

    /** Empties it, and makes it throw {@link Overflow} instead of growing past so many bytes. */
    public void clear(long mostBytes) {
        most = mostBytes;
        characters = 0;
        Arrays.fill(references, 0, referenceCount, null);
        wordCount = 0;
        referenceCount = 0;
    }

    public void putWord(long word) {
        if (wordCount == words.length) {
            checkSize();
            words = Arrays.copyOf(words, wordCount + wordCount / 2);
        }
        words[wordCount++] = word;
    }

    /** Writes a count, and that many numbers, two to a word. */
    public void putInts(int[] numbers, int count) {
        putWord(count);
        for (int i = 0; i < count; i += 2) {
            putWord((long) numbers[i] << Integer.SIZE | (i + 1 < count ? Integer.toUnsignedLong(numbers[i + 1]) : 0));
        }
    }

    public void putReference(@Nullable Object immutable) {
        if (referenceCount == references.length) {
            checkSize();
            references = Arrays.copyOf(references, referenceCount + referenceCount / 2);
        }
        references[referenceCount++] = immutable;
    }

    /** Counts a string towards what the tape holds. */
    void weigh(String text) {
        characters += text.length();
    }

    public void checkSize() {
        if (used() > most) {
            throw new Overflow();
        }
    }

    /** The size of what is written, in bytes. */
    public long used() {
        return 8L * wordCount + 4L * referenceCount + characters;
    }

    /** Whether another tape holds the same. */
    public boolean matches(Tape other) {
        return Arrays.equals(words, 0, wordCount, other.words, 0, other.wordCount)
                && Arrays.equals(references, 0, referenceCount, other.references, 0, other.referenceCount);
    }

    /** A quick digest, to be compared only with others of this process. */
    public long checksum() {
        // Each multiplication waits for the one before it, so four sums run side by side.
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        int i = 0;
        for (; i + 3 < wordCount; i += 4) {
            first = mix(first, words[i]);
            second = mix(second, words[i + 1]);
            third = mix(third, words[i + 2]);
            fourth = mix(fourth, words[i + 3]);
        }
        long sum = mix(mix(mix(mix(0, first), second), third), fourth);
        for (; i < wordCount; i++) {
            sum = mix(sum, words[i]);
        }
        int j = 0;
        for (; j + 1 < referenceCount; j += 2) {
            first = mix(first, hashOf(references[j]));
            second = mix(second, hashOf(references[j + 1]));
        }
        return mix(mix(mix(sum, first), second), j < referenceCount ? hashOf(references[j]) : 0);
    }

    private static long hashOf(@Nullable Object reference) {
        if (reference instanceof String text) {
            return text.hashCode();
        }
        if (reference instanceof Entity entity) {
            return (long) entity.index() << Integer.SIZE | entity.generation();
        }
        return reference instanceof Schema schema ? schema.name().hashCode() : Objects.hashCode(reference);
    }

    public static long mix(long sum, long word) {
        return Long.rotateLeft(sum ^ word, 29) * 0x9E3779B97F4A7C15L + 1;
    }

    /** Starts a section that a reader can skip. Hand the result to {@link #endSection}. */
    public int beginSection() {
        putWord(0);
        return wordCount - 1;
    }

    public void endSection(int section) {
        words[section] = (long) wordCount << 32 | referenceCount;
    }

    /** The memory that the tape holds, in bytes. */
    public long size() {
        return 8L * words.length + 4L * references.length + characters;
    }

    public Reader reader() {
        return new Reader(0, 0);
    }

    /** A place on the tape. */
    public final class Reader {
        private int word;
        private int reference;

        private Reader(int word, int reference) {
            this.word = word;
            this.reference = reference;
        }

        public long word() {
            return words[word++];
        }

        public double decimal() {
            return Double.longBitsToDouble(word());
        }

        public int[] ints() {
            int[] numbers = new int[(int) word()];
            Arrays.setAll(numbers, i -> (int) (words[word + i / 2] >>> (i % 2 == 0 ? Integer.SIZE : 0)));
            word += (numbers.length + 1) / 2;
            return numbers;
        }

        public @Nullable Object reference() {
            return references[reference++];
        }

        /** Skips a section, and returns a reader at its start. */
        public Reader section() {
            long end = word();
            Reader start = copy();
            word = (int) (end >>> 32);
            reference = (int) end;
            return start;
        }

        public Reader copy() {
            return new Reader(word, reference);
        }
    }
}
