package dev.hotcart.desktop.picture;

/** A rectangle of the picture packed into a {@code long}, so that it is stored and compared as one value. */
final class Clip {
    private Clip() {}

    static long of(int left, int top, int right, int bottom) {
        return (long) left << 48 | (long) top << 32 | (long) right << 16 | bottom;
    }

    static int left(long clip) {
        return (char) (clip >>> 48);
    }

    static int top(long clip) {
        return (char) (clip >>> 32);
    }

    static int right(long clip) {
        return (char) (clip >>> 16);
    }

    static int bottom(long clip) {
        return (char) clip;
    }
}
