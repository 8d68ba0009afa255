package dev.hotcart.terrain;

/** Hashing for tables that are keyed by a place on a grid. */
final class Cells {
    private Cells() {}

    /** Mixes the coordinates so that the low bits of neighbours differ. */
    static int hash(int column, int row) {
        long mixed = column * 0x9E3779B97F4A7C15L + row * 0xC2B2AE3D27D4EB4FL;
        return (int) (mixed >>> Integer.SIZE);
    }
}
