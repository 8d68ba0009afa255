package dev.hotcart.display.scenery;

/** Arithmetic on colours of the form {@code 0xAARRGGBB}. */
final class Tints {
    private Tints() {}

    static int multiply(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((((first >>> shift) & 0xFF) * ((second >>> shift) & 0xFF) + 127) / 255) << shift;
        }
        return product;
    }

    static int fade(int colour, double opacity) {
        return multiply(colour, ((int) Math.round(255 * Math.max(0, Math.min(1, opacity))) << 24) | 0xFFFFFF);
    }

    /** The colour as {@code 0xRRGGBB} when it lies over black. */
    static int overBlack(int colour) {
        return multiply(colour, (colour >>> 24) * 0x010101);
    }
}
