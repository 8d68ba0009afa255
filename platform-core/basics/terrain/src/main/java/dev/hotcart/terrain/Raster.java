package dev.hotcart.terrain;

import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A level's fixed terrain as pixels. Chunks are painted when they are first touched, and memory is bounded. */
final class Raster {
    /** About 20 MB of mixed chunks. Past it all are forgotten, and those still in use are painted again. */
    private static final int MOST_CHUNKS = 1 << 15;

    /** The grid has at most 2 to this power of cells. A larger level wraps around it, and chunks that far apart take turns. */
    private static final int MOST_CELL_BITS = 18;

    private final Outlines outlines;
    private final Box bounds;
    private final SurfaceAngles angles;
    private final ChunkPainter painter = new ChunkPainter();
    private final @Nullable Chunk[] grid;
    private final int columnBits;
    private int painted;

    Raster(Outlines outlines) {
        this.outlines = outlines;
        this.bounds = outlines.bounds();
        this.angles = new SurfaceAngles(outlines);
        int across = bitsFor(bounds.width());
        int down = bitsFor(bounds.height());
        this.columnBits = Math.min(across, Math.max(MOST_CELL_BITS / 2, MOST_CELL_BITS - down));
        this.grid = new Chunk[1 << Math.min(MOST_CELL_BITS, columnBits + down)];
    }

    /** Enough to number the chunks along a side, with those that are partly in it or next to it. */
    private static int bitsFor(double pixels) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, Pixels.end(pixels) >> Chunk.SHIFT) + 4);
    }

    /** A box around all of the terrain. */
    Box bounds() {
        return bounds;
    }

    boolean isSet(int plane, int x, int y) {
        return chunkAt(x, y).isSet(plane, x, y);
    }

    /** Up to 64 pixels of a row, from {@code left} in the lowest bit. */
    long bits(int plane, int left, int right, int y) {
        int offset = left & (Chunk.SIZE - 1);
        long bits = chunkAt(left, y).bits(plane, y) >>> offset;
        if (offset > 0 && offset + right - left > Chunk.SIZE) {
            bits |= chunkAt(left + Chunk.SIZE, y).bits(plane, y) << (Chunk.SIZE - offset);
        }
        return bits & ~Chunk.from(right - left);
    }

    boolean anySet(int plane, int left, int top, int right, int bottom) {
        for (int y = top; y < bottom; y = nextChunk(y)) {
            for (int x = left; x < right; x = nextChunk(x)) {
                int origin = x & -Chunk.SIZE;
                long columns = Chunk.from(x - origin) & ~Chunk.from(right - origin);
                if ((chunkAt(x, y).union(plane, y, Math.min(bottom, nextChunk(y))) & columns) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The angle of the surface that is crossed on entering a solid pixel from the free one before it. See {@link SurfaceAngles#at}. */
    int angle(int layer, boolean withOneWay, int x, int y, Direction direction) {
        return isSquare(x, y) ? Angles.facing(direction) : angles.at(this, layer, withOneWay, x, y, direction);
    }

    /** Whether all the terrain around a pixel is level or upright. */
    boolean isSquare(int x, int y) {
        return chunkAt(x, y).square;
    }

    /** The chunk that holds a pixel. */
    Chunk chunkAt(int x, int y) {
        int column = x >> Chunk.SHIFT;
        int row = y >> Chunk.SHIFT;
        int cell = ((row << columnBits) | (column & ((1 << columnBits) - 1))) & (grid.length - 1);
        Chunk known = grid[cell];
        return known != null && known.column == column && known.row == row ? known : paint(cell, column, row);
    }

    private Chunk paint(int cell, int column, int row) {
        if (!Outlines.touches(
                bounds,
                (column - 1.0) * Chunk.SIZE,
                (row - 1.0) * Chunk.SIZE,
                (column + 2.0) * Chunk.SIZE,
                (row + 2.0) * Chunk.SIZE)) {
            return Chunk.OUTSIDE;
        }
        if (++painted == MOST_CHUNKS) {
            Arrays.fill(grid, null);
            painter.forget();
            painted = 0;
        }
        Chunk chunk = painter.paint(outlines, column, row);
        grid[cell] = chunk;
        return chunk;
    }

    private static int nextChunk(int pixel) {
        return (pixel | (Chunk.SIZE - 1)) + 1;
    }
}
