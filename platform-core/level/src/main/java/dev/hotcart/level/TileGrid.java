package dev.hotcart.level;

import dev.hotcart.api.level.Tile;
import org.jspecify.annotations.Nullable;

/** Tiles on an unbounded grid. Only the square pages that hold a tile exist, in a hash table that boxes nothing. */
final class TileGrid {
    private static final int PAGE_BITS = 4;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final int PAGE_CELLS = 1 << (2 * PAGE_BITS);
    private static final long GOLDEN_RATIO = 0x9e37_79b9_7f4a_7c15L;

    private long[] keys = new long[2];
    private Tile[][] pages = new Tile[2][];
    private int used;

    /** The cells of all the pages that a rectangle touches, which is the most that filling it can allocate. */
    static long cellsAround(int column, int row, int columns, int rows) {
        long across = ((column + columns - 1) >> PAGE_BITS) - (column >> PAGE_BITS) + 1L;
        long down = ((row + rows - 1) >> PAGE_BITS) - (row >> PAGE_BITS) + 1L;
        return across * down * PAGE_CELLS;
    }

    @Nullable
    Tile get(int column, int row) {
        Tile[] page = pages[slotOf(keyOf(column, row))];
        return page == null ? null : page[cellOf(column, row)];
    }

    void put(int column, int row, Tile tile) {
        long key = keyOf(column, row);
        Tile[] page = pages[slotOf(key)];
        if (page == null) {
            if (++used * 2 > pages.length) {
                grow();
            }
            page = new Tile[PAGE_CELLS];
            insert(key, page);
        }
        page[cellOf(column, row)] = tile;
    }

    private void grow() {
        long[] oldKeys = keys;
        Tile[][] oldPages = pages;
        keys = new long[oldKeys.length * 2];
        pages = new Tile[oldKeys.length * 2][];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldPages[slot] != null) {
                insert(oldKeys[slot], oldPages[slot]);
            }
        }
    }

    private void insert(long key, Tile[] page) {
        int slot = slotOf(key);
        keys[slot] = key;
        pages[slot] = page;
    }

    /** The slot that holds a key, or the free one where it would go. The table is never more than half full. */
    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
        while (pages[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static long keyOf(int column, int row) {
        return ((long) (row >> PAGE_BITS) << 32) | Integer.toUnsignedLong(column >> PAGE_BITS);
    }

    private static int cellOf(int column, int row) {
        return ((row & PAGE_MASK) << PAGE_BITS) | (column & PAGE_MASK);
    }
}
