package dev.hotcart.stealth.api;

/** Where an entity is to walk. Stealth finds a path through doors, stairs and platforms, in either view, and follows it. */
public final class Errand {
    public Progress progress = Progress.ARRIVED;
    public double x;
    public double y;

    /** In pixels per tick. */
    public double speed;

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
