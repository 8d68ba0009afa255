package dev.hotcart.basics.terrain;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A square of terrain pixels: in each plane, a {@code long} for each row, whose lowest bit is the leftmost pixel. */
final class Chunk {
    static final int SHIFT = 6;
    static final int SIZE = 1 << SHIFT;

    private static final long[] EMPTY = new long[SIZE];
    private static final long[] FULL =
            LongStream.generate(() -> -1L).limit(SIZE).toArray();

    final int column;
    final int row;
    private final long[][] planes = new long[Solidity.PLANES][];

    /** Copies the planes. Most are empty, full or the same on both layers, and those share their rows. */
    Chunk(int column, int row, long[][] painted) {
        this.column = column;
        this.row = row;
        for (int plane = 0; plane < planes.length; plane++) {
            long[] rows = painted[plane];
            if (Arrays.equals(rows, EMPTY)) {
                planes[plane] = EMPTY;
            } else if (Arrays.equals(rows, FULL)) {
                planes[plane] = FULL;
            } else {
                planes[plane] = plane > 0 && Arrays.equals(rows, planes[plane - 1]) ? planes[plane - 1] : rows.clone();
            }
        }
    }

    boolean isEmpty(int plane) {
        return planes[plane] == EMPTY;
    }

    /** The row of pixels at a y of the level. */
    long bits(int plane, int y) {
        return planes[plane][y & (SIZE - 1)];
    }

    /** The bits from a position in a row up. Any position is allowed. */
    static long from(int position) {
        return position >= SIZE ? 0 : -1L << Math.max(position, 0);
    }
}
