package dev.hotcart.desktop.picture;

import java.util.Arrays;

/** Sorts runs by plane, then depth, then the order of recording: a radix sort that skips the bits that never differ. */
final class RunOrder {
    private static final int DIGIT_BITS = 8;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int[] starts = new int[DIGIT_MASK + 1];
    private int[] order = new int[0];
    private int[] spare = new int[0];

    /** Returns the indices of the runs in painting order, in an array that the next call reuses. */
    int[] sort(Runs runs) {
        if (order.length < runs.count) {
            order = new int[runs.firstQuad.length];
            spare = new int[runs.firstQuad.length];
        }
        for (int i = 0; i < runs.count; i++) {
            order[i] = i;
        }
        sortBy(runs.depth, runs.count);
        sortBy(runs.plane, runs.count);
        return order;
    }

    private void sortBy(long[] keys, int count) {
        long differing = 0;
        for (int i = 1; i < count; i++) {
            differing |= keys[i] ^ keys[0];
        }
        while (differing != 0) {
            int shift = Long.numberOfTrailingZeros(differing);
            sortByDigit(keys, count, shift);
            differing &= ~((long) DIGIT_MASK << shift);
        }
    }

    private void sortByDigit(long[] keys, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (keys[i] >>> shift) & DIGIT_MASK]++;
        }
        int total = 0;
        for (int digit = 0; digit < starts.length; digit++) {
            int size = starts[digit];
            starts[digit] = total;
            total += size;
        }
        int[] from = order;
        int[] to = spare;
        for (int i = 0; i < count; i++) {
            int run = from[i];
            to[starts[(int) (keys[run] >>> shift) & DIGIT_MASK]++] = run;
        }
        order = to;
        spare = from;
    }
}
