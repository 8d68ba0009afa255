package dev.hotcart.powerups.track;

/** Which way a spring throws. */
enum Aim {
    UP(0, -1, "up"),
    DOWN(0, 1, "down"),
    LEFT(-1, 0, "side"),
    RIGHT(1, 0, "side"),
    UP_LEFT(-1, -1, "rising"),
    UP_RIGHT(1, -1, "rising"),
    DOWN_LEFT(-1, 1, "falling"),
    DOWN_RIGHT(1, 1, "falling");

    final int x;
    final int y;

    /** The sheet's tags at rest and when let go. They face right. */
    final String resting;

    final String firing;

    Aim(int x, int y, String tag) {
        this.x = x;
        this.y = y;
        resting = tag;
        firing = tag + "Firing";
    }

    boolean isDiagonal() {
        return x != 0 && y != 0;
    }
}
