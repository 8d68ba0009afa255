package dev.hotcart.stealth.api;

import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.space.Lengths;
import org.jspecify.annotations.Nullable;

/** The way that an actor looks, in degrees clockwise from the right: its body's facing and its eyes' turn together. */
public final class Heading {
    /** How fast an actor turns when seen from above, in degrees a tick. */
    private static final double TURN_RATE = 12;

    private Heading() {}

    public static double of(Body body, Eyes eyes) {
        return (body.facing == Facing.LEFT ? 180 : 0) + eyes.turn;
    }

    public static double along(double dx, double dy) {
        return Math.toDegrees(StrictMath.atan2(dy, dx));
    }

    /** Turns a tick's worth towards a direction. From the side there is only left and right. */
    public static void face(Body body, @Nullable Eyes eyes, double dx, double dy, boolean overhead) {
        if (!overhead || eyes == null) {
            body.facing = body.facing.towards(dx);
        } else if (dx != 0 || dy != 0) {
            turnTo(body, eyes, along(dx, dy));
        }
    }

    /** Turns a tick's worth towards a heading, as seen from above. */
    public static void turnTo(Body body, Eyes eyes, double degrees) {
        double now = of(body, eyes);
        double heading = wrapped(now + Lengths.clamp(wrapped(degrees - now), -TURN_RATE, TURN_RATE));
        body.facing = Math.abs(heading) > 90 ? Facing.LEFT : Facing.RIGHT;
        eyes.turn = wrapped(heading - (body.facing == Facing.LEFT ? 180 : 0));
    }

    /** The same angle, from -180 to 180. */
    public static double wrapped(double degrees) {
        return degrees - 360 * Math.rint(degrees / 360);
    }
}
