package dev.hotcart.stealth.api;

/** The places that a {@link PathSearch} has yet to expand: a binary heap with the most promising on top. */
final class Frontier {
    private static final int TAKEN = -1;

    private final int[] heap;
    private final int[] positions;
    private final double[] estimates;
    private int size;

    Frontier(int capacity) {
        heap = new int[capacity];
        positions = new int[capacity];
        estimates = new double[capacity];
    }

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Whether a place that was put here has not been taken yet. */
    boolean holds(int place) {
        return positions[place] != TAKEN;
    }

    /** Adds a fresh place, or lowers the estimate of one that is here. */
    void put(int place, double estimate, boolean fresh) {
        estimates[place] = estimate;
        int position = fresh ? size++ : positions[place];
        while (position > 0 && estimate < estimates[heap[(position - 1) / 2]]) {
            set(position, heap[(position - 1) / 2]);
            position = (position - 1) / 2;
        }
        set(position, place);
    }

    int take() {
        int best = heap[0];
        int last = heap[--size];
        int position = 0;
        for (int child = 1; child < size; child = 2 * position + 1) {
            if (child + 1 < size && estimates[heap[child + 1]] < estimates[heap[child]]) {
                child++;
            }
            if (estimates[heap[child]] >= estimates[last]) {
                break;
            }
            set(position, heap[child]);
            position = child;
        }
        set(position, last);
        positions[best] = TAKEN;
        return best;
    }

    private void set(int position, int place) {
        heap[position] = place;
        positions[place] = position;
    }
}
