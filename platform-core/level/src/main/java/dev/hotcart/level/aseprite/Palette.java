package dev.hotcart.level.aseprite;

/** The colours of an indexed sprite. A frame may change some, and the frames after it keep the change. */
final class Palette {
    /** A pixel is one byte, so it can name no others. */
    private static final int REACHABLE = 256;

    static final Palette EMPTY = new Palette(new int[REACHABLE], false);

    private final int[] colours;
    /** Files carry the old kind of chunk for older programs. It has no alpha, and gives way to the new kind. */
    private final boolean isNew;

    private Palette(int[] colours, boolean isNew) {
        this.colours = colours;
        this.isNew = isNew;
    }

    int colour(int index) {
        return colours[index];
    }

    Palette changed(Cursor in, Allowance allowance) {
        long size = in.u32();
        long first = in.u32();
        long last = in.u32();
        in.skip(8);
        allowance.palette(Math.max(size, last + 1));
        int[] next = colours.clone();
        for (long index = first; index <= last; index++) {
            boolean named = (in.u16() & 1) != 0;
            put(next, (int) index, Colours.of(in.u8(), in.u8(), in.u8(), in.u8()));
            if (named) {
                in.skip(in.u16());
            }
        }
        return new Palette(next, true);
    }

    /** Applies an old chunk, whose channels have 8 bits or 6. */
    Palette changedByOld(Cursor in, int bits) {
        if (isNew) {
            return this;
        }
        int[] next = colours.clone();
        int index = 0;
        for (int packets = in.u16(); packets > 0; packets--) {
            index += in.u8();
            int count = in.u8();
            for (int left = count == 0 ? REACHABLE : count; left > 0; left--) {
                put(next, index++, Colours.of(channel(in, bits), channel(in, bits), channel(in, bits), Colours.FULL));
            }
        }
        return new Palette(next, false);
    }

    /** Repeats the high bits below a short value, so that its brightest becomes 255. */
    private static int channel(Cursor in, int bits) {
        int high = (in.u8() << (Byte.SIZE - bits)) & Colours.FULL;
        return high | (high >> bits);
    }

    private static void put(int[] colours, int index, int colour) {
        if (index < REACHABLE) {
            colours[index] = colour;
        }
    }
}
