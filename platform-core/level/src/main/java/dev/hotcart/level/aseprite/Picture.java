package dev.hotcart.level.aseprite;

/** What a cel holds: pixels, or the numbers of tiles. Pixels stay as stored, since each frame may have its own palette. */
sealed interface Picture {
    /** The value of a pixel where there is no tile. */
    long NOTHING = -1;

    /** In pixels. */
    long columns();

    /** In pixels. */
    long rows();

    /** A pixel's bytes, the first being the lowest, or {@link #NOTHING}. */
    long at(long x, long y);

    /** Rows of values, each of one or more bytes. */
    final class Bitmap implements Picture {
        private final int width;
        private final int height;
        private final int valueBytes;
        private final byte[] bytes;

        Bitmap(int width, int height, int valueBytes, byte[] bytes) {
            this.width = width;
            this.height = height;
            this.valueBytes = valueBytes;
            this.bytes = bytes;
        }

        @Override
        public long columns() {
            return width;
        }

        @Override
        public long rows() {
            return height;
        }

        @Override
        public long at(long x, long y) {
            int start = (int) (y * width + x) * valueBytes;
            long value = 0;
            for (int i = 0; i < valueBytes; i++) {
                value |= Byte.toUnsignedLong(bytes[start + i]) << (Byte.SIZE * i);
            }
            return value;
        }
    }

    /** Cells of tiles. The masks pick out the bits of a cell that give its tile and each of its flips. */
    record Tilemap(Bitmap cells, Tileset tileset, long tileMask, long flipX, long flipY, long flipDiagonal)
            implements Picture {
        @Override
        public long columns() {
            return cells.columns() * tileset.width();
        }

        @Override
        public long rows() {
            return cells.rows() * tileset.height();
        }

        @Override
        public long at(long x, long y) {
            int width = tileset.width();
            int height = tileset.height();
            long cell = cells.at(x / width, y / height);
            long tile = (cell & tileMask) >> Long.numberOfTrailingZeros(tileMask);
            long across = (cell & flipX) != 0 ? width - 1 - x % width : x % width;
            long down = (cell & flipY) != 0 ? height - 1 - y % height : y % height;
            boolean swapped = (cell & flipDiagonal) != 0;
            long column = swapped ? down : across;
            long row = swapped ? across : down;
            return tileset.has(tile) && column < width && row < height
                    ? tileset.tiles().at(column, tile * height + row)
                    : NOTHING;
        }
    }
}
