package dev.hotcart.fonts;

/** How far a glyph reaches to the left and to the right in each of its rows. Its leftmost pixel is at 0. */
final class Edges {
    /** The edges of a glyph that is never kerned. */
    static final Edges NONE = new Edges(0, new int[0], new int[0]);

    /** Stands for both ends of an empty row, and is the answer for glyphs that cannot meet. */
    static final int NOWHERE = Integer.MIN_VALUE;

    private final int firstRow;
    private final int[] left;
    private final int[] right;

    Edges(int firstRow, int[] left, int[] right) {
        this.firstRow = firstRow;
        this.left = left;
        this.right = right;
    }

    boolean areKnown() {
        return left.length > 0;
    }

    /** The least distance from this glyph to the next at which they do not touch, even at a corner. */
    int clearance(Edges next) {
        int distance = NOWHERE;
        for (int i = 0; i < right.length; i++) {
            int beside = firstRow + i - next.firstRow;
            for (int j = Math.max(0, beside - 1); j <= beside + 1 && j < next.left.length; j++) {
                if (right[i] != NOWHERE && next.left[j] != NOWHERE) {
                    distance = Math.max(distance, right[i] + 2 - next.left[j]);
                }
            }
        }
        return distance;
    }
}
