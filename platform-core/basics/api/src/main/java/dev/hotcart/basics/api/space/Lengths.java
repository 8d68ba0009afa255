package dev.hotcart.basics.api.space;

import dev.hotcart.basics.api.actor.Body;

/** Distances, computed alike on every machine. */
public final class Lengths {
    private Lengths() {}

    public static double of(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    public static double between(Body body, double x, double y) {
        return of(x - body.x, y - body.y);
    }

    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
