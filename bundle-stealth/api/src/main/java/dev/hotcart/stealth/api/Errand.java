package dev.hotcart.stealth.api;

/** Where an entity is to walk. The bundle {@code paths} asks {@link Pathfinding} for a route, and follows it. */
public final class Errand {
    public Progress progress = Progress.ARRIVED;
    public double x;
    public double y;

    /** In pixels per tick. */
    public double speed;

    /** Whether it opens the doors in its way. */
    public boolean opensDoors = true;

    /** Whether it is on a flight of stairs now. Whoever follows the errand sets it. */
    public boolean climbing;

    /** How an errand is going. */
    public enum Progress {
        WALKING,
        ARRIVED,
        /** It went as near as it could. */
        UNREACHABLE
    }

    public void go(double toX, double toY, double pace) {
        x = toX;
        y = toY;
        speed = pace;
        progress = Progress.WALKING;
    }

    public void stop() {
        progress = Progress.ARRIVED;
    }
}
