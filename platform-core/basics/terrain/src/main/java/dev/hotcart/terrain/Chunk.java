package dev.hotcart.terrain;

import java.util.Collections;

/** A square of terrain pixels: in each plane, a {@code long} for each row, whose lowest bit is the leftmost pixel. */
final class Chunk {
    static final int SHIFT = 6;
    static final int SIZE = 1 << SHIFT;

    static final long[] EMPTY = new long[SIZE];

    /** Stands for every chunk that is clear of all the terrain. */
    static final Chunk OUTSIDE =
            new Chunk(0, 0, true, Collections.nCopies(Solidity.PLANES, EMPTY).toArray(long[][]::new));

    final int column;
    final int row;

    /** Whether all edges in and around it are level or upright and state no angle, so that no angle needs looking for. */
    final boolean square;

    private final long[][] planes;

    Chunk(int column, int row, boolean square, long[][] planes) {
        this.column = column;
        this.row = row;
        this.square = square;
        this.planes = planes;
    }

    boolean isEmpty(int plane) {
        return planes[plane] == EMPTY;
    }

    /** Takes a pixel of the level. */
    boolean isSet(int plane, int x, int y) {
        return (bits(plane, y) >>> (x & (SIZE - 1)) & 1) != 0;
    }

    /** The row of pixels at a y of the level. */
    long bits(int plane, int y) {
        return planes[plane][y & (SIZE - 1)];
    }

    /** The columns that have a pixel in any of some rows of the level, which must all be in this chunk. */
    long union(int plane, int top, int bottom) {
        long[] rows = planes[plane];
        long found = 0;
        int first = top & (SIZE - 1);
        for (int row = first, end = rows == EMPTY ? 0 : first + bottom - top; row < end; row++) {
            found |= rows[row];
        }
        return found;
    }

    /** The bits from a position in a row up. Any position is allowed. */
    static long from(int position) {
        return position >= SIZE ? 0 : -1L << Math.max(position, 0);
    }
}
