package dev.hotcart.terrain;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Turns outlines into a {@link Chunk}.
 *
 * <p>Where an edge crosses a row, it inverts the pixels to its right, which leaves the inside set. That is done twice,
 * with the edges a hair to either side, so that a centre exactly on an edge is inside whichever way the edge faces,
 * and a flipped tile is a true mirror image.
 */
final class ChunkPainter implements Outline.Visitor {
    /** How far outside a chunk an edge can still give the angle of one of its pixels. */
    private static final int MARGIN = 2;

    /** The planes that have been painted. Levels repeat themselves, and chunks that are alike share their rows. */
    private final Map<LongBuffer, long[]> known = new HashMap<>();

    private final long[][] planes = new long[Solidity.PLANES][Chunk.SIZE];
    private final long[] leaningLeft = new long[Chunk.SIZE];
    private final long[] leaningRight = new long[Chunk.SIZE];
    private int left;
    private int top;
    private boolean square;

    Chunk paint(Outlines outlines, int column, int row) {
        left = column << Chunk.SHIFT;
        top = row << Chunk.SHIFT;
        for (long[] rows : planes) {
            Arrays.fill(rows, 0);
        }
        square = true;
        outlines.visit(left - MARGIN, top - MARGIN, left + Chunk.SIZE + MARGIN, top + Chunk.SIZE + MARGIN, this);
        return new Chunk(
                column, row, square, Stream.of(planes).map(this::shared).toArray(long[][]::new));
    }

    private long[] shared(long[] rows) {
        if (Arrays.equals(rows, Chunk.EMPTY)) {
            return Chunk.EMPTY;
        }
        long[] copy = rows.clone();
        return known.computeIfAbsent(LongBuffer.wrap(copy), key -> copy);
    }

    void forget() {
        known.clear();
    }

    @Override
    public void visit(Outline outline, double originX, double originY) {
        double x = originX - left;
        double y = originY - top;
        Arrays.fill(leaningLeft, 0);
        Arrays.fill(leaningRight, 0);
        square &= outline.angle == StatedAngle.NONE;
        for (int from = outline.corners() - 1, to = 0; to < outline.corners(); from = to++) {
            square &= outline.x(from) == outline.x(to) || outline.y(from) == outline.y(to);
            invertRightOf(x + outline.x(from), y + outline.y(from), x + outline.x(to), y + outline.y(to));
        }
        for (int plane = 0; plane < planes.length; plane++) {
            if ((outline.planes >> plane & 1) != 0) {
                addTo(planes[plane]);
            }
        }
    }

    private void invertRightOf(double x1, double y1, double x2, double y2) {
        int end = Math.min(Chunk.SIZE, Pixels.nearest(Math.max(y1, y2)));
        for (int row = Math.max(0, Pixels.nearest(Math.min(y1, y2))); row < end; row++) {
            double x = x1 + (row + 0.5 - y1) * (x2 - x1) / (y2 - y1);
            leaningLeft[row] ^= Chunk.from(Pixels.nearest(x - Pixels.HAIR));
            leaningRight[row] ^= Chunk.from(Pixels.nearest(x + Pixels.HAIR));
        }
    }

    private void addTo(long[] rows) {
        for (int row = 0; row < Chunk.SIZE; row++) {
            rows[row] |= leaningLeft[row] | leaningRight[row];
        }
    }
}
