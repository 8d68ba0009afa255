package dev.hotcart.level.aseprite;

/** Arithmetic on colours whose channels run from 0 to 255. */
final class Colours {
    static final int FULL = 255;

    private Colours() {}

    static int of(int red, int green, int blue, int alpha) {
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    static int alpha(int colour) {
        return colour >>> 24;
    }

    static int red(int colour) {
        return (colour >> 16) & FULL;
    }

    static int green(int colour) {
        return (colour >> 8) & FULL;
    }

    static int blue(int colour) {
        return colour & FULL;
    }

    static int withAlpha(int colour, int alpha) {
        return (colour & 0xFFFFFF) | (alpha << 24);
    }

    /** A value times a share of 255, rounded. */
    static int scaled(int value, int share) {
        int product = value * share + 128;
        return (product + (product >> 8)) >> 8;
    }

    /** One colour laid over another that is not clear, by the first one's alpha. */
    static int over(int top, int below) {
        int cover = alpha(top);
        int alpha = cover + alpha(below) - scaled(alpha(below), cover);
        return of(
                red(below) + (red(top) - red(below)) * cover / alpha,
                green(below) + (green(top) - green(below)) * cover / alpha,
                blue(below) + (blue(top) - blue(below)) * cover / alpha,
                alpha);
    }

    /** The colour a share of the way between two that have the same alpha. */
    static int between(int from, int to, int share) {
        return of(
                red(from) + scaled(red(to) - red(from), share),
                green(from) + scaled(green(to) - green(from), share),
                blue(from) + scaled(blue(to) - blue(from), share),
                alpha(from));
    }
}
