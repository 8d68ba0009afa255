package dev.hotcart.basics.api.terrain;

/** One of the four ways along the pixel grid. */
public enum Direction {
    DOWN(0, 1),
    LEFT(-1, 0),
    UP(0, -1),
    RIGHT(1, 0);

    private final int x;
    private final int y;

    Direction(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** The way that is nearest to that of a distance or a velocity. */
    public static Direction of(double dx, double dy) {
        if (Math.abs(dy) > Math.abs(dx)) {
            return dy < 0 ? UP : DOWN;
        }
        return dx < 0 ? LEFT : RIGHT;
    }
}
