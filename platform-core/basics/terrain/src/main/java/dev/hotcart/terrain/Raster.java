package dev.hotcart.terrain;

import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A level's fixed terrain as pixels. Chunks are painted when they are first touched, and memory is bounded. */
final class Raster {
    /** About 20 MB of mixed chunks. Past it all are forgotten, and those still in use are painted again. */
    private static final int MOST_CHUNKS = 1 << 15;

    private static final int FIRST_TABLE_SIZE = 1 << 8;

    /** Eight chunks in a row are filed side by side, which keeps a large level's lookups in the processor's cache. */
    private static final int RUN_SHIFT = 3;

    private final Outlines outlines;
    private final Box bounds;
    private final SurfaceAngles angles;
    private final ChunkPainter painter = new ChunkPainter();

    /** An open-addressed hash table, at most half full. */
    private @Nullable Chunk[] table = new Chunk[FIRST_TABLE_SIZE];

    private int chunks;
    private Chunk latest;

    Raster(Outlines outlines) {
        this.outlines = outlines;
        this.bounds = outlines.bounds();
        this.angles = new SurfaceAngles(outlines);
        this.latest = painter.paint(outlines, 0, 0);
    }

    /** A box around all of the terrain. */
    Box bounds() {
        return bounds;
    }

    boolean isSet(int plane, int x, int y) {
        return (chunkAt(x, y).bits(plane, y) >>> (x & (Chunk.SIZE - 1)) & 1) != 0;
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
                if (anySet(chunkAt(x, y), plane, columns, y, Math.min(bottom, nextChunk(y)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The angle of the surface that is crossed on entering a solid pixel from the free one before it. See {@link SurfaceAngles#at}. */
    int angle(int layer, boolean withOneWay, int x, int y, Direction direction) {
        return chunkAt(x, y).square ? Angles.facing(direction) : angles.at(this, layer, withOneWay, x, y, direction);
    }

    /** The chunk that holds a pixel. */
    Chunk chunkAt(int x, int y) {
        int column = x >> Chunk.SHIFT;
        int row = y >> Chunk.SHIFT;
        if (latest.column != column || latest.row != row) {
            Chunk known = table[slot(column, row)];
            latest = known != null ? known : remember(painter.paint(outlines, column, row));
        }
        return latest;
    }

    private static boolean anySet(Chunk chunk, int plane, long columns, int top, int bottom) {
        if (chunk.isEmpty(plane)) {
            return false;
        }
        long found = 0;
        for (int y = top; y < bottom; y++) {
            found |= chunk.bits(plane, y);
        }
        return (found & columns) != 0;
    }

    private static int nextChunk(int pixel) {
        return (pixel | (Chunk.SIZE - 1)) + 1;
    }

    /** Where a chunk is in the table, or would go. */
    private int slot(int column, int row) {
        int slot = (Cells.hash(column >> RUN_SHIFT, row) + column) & (table.length - 1);
        for (Chunk chunk = table[slot]; chunk != null; chunk = table[slot]) {
            if (chunk.column == column && chunk.row == row) {
                break;
            }
            slot = (slot + (1 << RUN_SHIFT) + 1) & (table.length - 1);
        }
        return slot;
    }

    private Chunk remember(Chunk chunk) {
        if (chunks == MOST_CHUNKS) {
            Arrays.fill(table, null);
            painter.forget();
            chunks = 0;
        } else if (chunks == table.length / 2) {
            grow();
        }
        table[slot(chunk.column, chunk.row)] = chunk;
        chunks++;
        return chunk;
    }

    private void grow() {
        @Nullable Chunk[] old = table;
        table = new Chunk[old.length * 2];
        for (Chunk chunk : old) {
            if (chunk != null) {
                table[slot(chunk.column, chunk.row)] = chunk;
            }
        }
    }
}
