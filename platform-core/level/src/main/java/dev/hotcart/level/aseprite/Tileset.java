package dev.hotcart.level.aseprite;

/**
 * The tiles that tilemap layers are made of.
 *
 * @param zeroIsEmpty whether tile 0 stands for no tile, as it does in all but the first files that had tilemaps
 * @param tiles one below another
 */
record Tileset(long id, int count, int width, int height, boolean zeroIsEmpty, Picture.Bitmap tiles) {
    private static final int LINKED = 1;
    private static final int EMBEDDED = 2;
    private static final int ZERO_IS_EMPTY = 4;

    /** One that only links to another file has no tiles, and a count of -1. */
    static Tileset read(Cursor in, Header header, Allowance allowance) {
        long id = in.u32();
        int flags = in.i32();
        int count = in.i32();
        int width = in.u16();
        int height = in.u16();
        in.skip(16);
        in.skip(in.u16());
        if (width == 0 || height == 0 || count < 0) {
            throw in.damaged("a tileset has " + count + " tiles of " + width + " x " + height + " pixels");
        }
        in.skip((flags & LINKED) != 0 ? 8 : 0);
        int rows = 0;
        byte[] pixels = {};
        if ((flags & EMBEDDED) != 0 && count > 0) {
            long size = Math.min((long) height * count, Integer.MAX_VALUE) * width * header.pixelBytes();
            allowance.unpack(size);
            in.skip(Integer.BYTES);
            pixels = in.unpacked(size);
            rows = height * count;
        }
        Picture.Bitmap tiles = new Picture.Bitmap(width, rows, header.pixelBytes(), pixels);
        return new Tileset(
                id, (flags & EMBEDDED) != 0 ? count : -1, width, height, (flags & ZERO_IS_EMPTY) != 0, tiles);
    }

    boolean isInAnotherFile() {
        return count < 0;
    }

    boolean has(long tile) {
        return tile < count && !(tile == 0 && zeroIsEmpty);
    }
}
