package dev.hotcart.runtime.data;

import java.util.Arrays;

/** The places in a table that hold values. Unlike a {@code BitSet}, it shows its words, so loops and tapes take 64 at a time. */
public final class Places {
    private long[] words = {};

    /** The words outside these are zero. */
    private int first;

    private int end;

    public void add(int place) {
        include(place >> 6, 1L << place);
    }

    private void include(int word, long bits) {
        if (word >= words.length) {
            words = Arrays.copyOf(words, Math.max(word + 1, 2 * words.length));
        }
        words[word] |= bits;
        first = isEmpty() ? word : Math.min(first, word);
        end = Math.max(end, word + 1);
    }

    public void remove(int place) {
        if (place >> 6 >= first && place >> 6 < end) {
            words[place >> 6] &= ~(1L << place);
            while (first < end && words[first] == 0) {
                first++;
            }
            while (first < end && words[end - 1] == 0) {
                end--;
            }
            if (first == end) {
                clear();
            }
        }
    }

    public void addAll(Places others) {
        for (int word = others.first; word < others.end; word++) {
            include(word, others.words[word]);
        }
    }

    public void clear() {
        Arrays.fill(words, first, end, 0);
        first = 0;
        end = 0;
    }

    public boolean isEmpty() {
        return end == 0;
    }

    public boolean isLike(Places other) {
        return first == other.first && Arrays.equals(words, first, end, other.words, other.first, other.end);
    }

    public int count() {
        int count = 0;
        for (int word = first; word < end; word++) {
            count += Long.bitCount(words[word]);
        }
        return count;
    }

    /** One more than the highest place, or 0. */
    public int limit() {
        return isEmpty() ? 0 : end * Long.SIZE - Long.numberOfLeadingZeros(words[end - 1]);
    }

    /** The lowest place from this one on, or -1. */
    public int next(int from) {
        for (int word = Math.max(first, from >> 6); word < end; word++) {
            long bits = word == from >> 6 ? words[word] & -1L << from : words[word];
            if (bits != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    /** The lowest place from this one on that is not in the set. */
    public int nextGap(int from) {
        int word = from >> 6;
        long gaps = word < end ? ~words[word] & -1L << from : -1L << from;
        while (gaps == 0) {
            gaps = ++word < end ? ~words[word] : -1L;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(gaps);
    }

    /** The lowest word that is not zero. Word 0 has the places 0 to 63, from its lowest bit. */
    public int firstWord() {
        return first;
    }

    /** One more than the highest word that is not zero. */
    public int endWord() {
        return end;
    }

    public long word(int word) {
        return words[word];
    }

    /** Equal sets write equal words. */
    public void write(Tape tape) {
        tape.putWord((long) first << Integer.SIZE | end);
        for (int word = first; word < end; word++) {
            tape.putWord(words[word]);
        }
    }

    public static Places read(Tape.Reader reader) {
        Places places = new Places();
        long ends = reader.word();
        places.first = (int) (ends >>> Integer.SIZE);
        places.end = (int) ends;
        places.words = new long[places.end];
        for (int word = places.first; word < places.end; word++) {
            places.words[word] = reader.word();
        }
        return places;
    }
}
