package dev.hotcart.level.aseprite;

/**
 * The first bytes of a file.
 *
 * @param pixelBytes 4 for RGBA, 2 for grey and alpha, 1 for an index into the palette
 * @param millis the duration of a frame that gives none itself, as in the oldest files
 * @param clearIndex the palette entry that is see-through on every layer but the background
 */
record Header(int frames, int width, int height, int pixelBytes, int flags, int millis, int clearIndex) {
    static final int SIZE = 128;

    private static final int DEFAULT_MILLIS = 100;

    /** The caller has seen the magic number. */
    static Header read(Cursor in) {
        in.skip(6);
        int frames = in.u16();
        int width = in.u16();
        int height = in.u16();
        int bits = in.u16();
        int flags = in.i32();
        int millis = in.u16();
        in.skip(8);
        if (frames == 0 || width == 0 || height == 0) {
            throw in.damaged("it gives " + frames + " frames of " + width + " x " + height + " pixels");
        }
        if (bits != 8 && bits != 16 && bits != 32) {
            throw in.unknown("colour depth", bits);
        }
        return new Header(frames, width, height, bits / 8, flags, millis > 0 ? millis : DEFAULT_MILLIS, in.u8());
    }

    long pixels() {
        return (long) width * height;
    }

    boolean layersHaveOpacity() {
        return (flags & 1) != 0;
    }

    /** Whether a group is flattened by itself and then blended like a layer. Otherwise it only hides its layers. */
    boolean groupsBlend() {
        return (flags & 2) != 0;
    }
}
