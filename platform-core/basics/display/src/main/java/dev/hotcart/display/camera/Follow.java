package dev.hotcart.display.camera;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Framing;
import java.util.function.DoubleSupplier;

/** The framing chain's default answer: trail the target smoothly, look where it goes, and ignore small jumps. */
final class Follow {
    /** How far below the picture's centre the feet rest, as a share of its height. There is more to see above. */
    private static final double FEET_BELOW_CENTRE = 1.0 / 6;

    /** The share of its lag that the camera makes up in a long fall, so that the landing place comes into sight. */
    private static final double FALL_LEAD = 0.8;

    /** The border that the target never enters however fast it goes, as a share of the picture. */
    private static final double BORDER = 1.0 / 8;

    /** Pixels of look-ahead that each pixel of travel earns. Turning on the spot therefore moves nothing. */
    private static final double LEAD_PER_PIXEL = 0.5;

    /** Pixels a tick. Without it the last pixel of an approach would come noticeably late. */
    private static final double SLOWEST = 0.125;

    private final DoubleSupplier easing;
    private final DoubleSupplier lookAhead;
    private final DoubleSupplier deadBand;

    Follow(Registry registry) {
        easing = registry.tunable(
                "cameraEasing", 0.16, 0.01, 1, "Share of the way to its target that the camera goes each tick");
        lookAhead = registry.tunable("cameraLookAhead", 36.0, 0, 512, "How far the camera leads a moving target, px");
        deadBand = registry.tunable(
                "cameraDeadBand", 52.0, 0, 512, "How high the target can jump without lifting the camera, px");
    }

    /** Puts the target in its resting place at once. */
    static void snap(Camera camera, Body target, Framing framing) {
        camera.lead = 0;
        camera.footing = target.bottom();
        framing.x = target.x;
        framing.y = restingY(camera, framing);
    }

    void trail(Camera camera, Body target, Framing framing) {
        double reach = lookAhead.getAsDouble();
        camera.lead = clamp(camera.lead + target.vx * LEAD_PER_PIXEL, -reach, reach);
        double slack = target.grounded ? 0 : deadBand.getAsDouble();
        camera.footing = clamp(camera.footing, target.bottom(), target.bottom() + slack);
        framing.x = keepInSight(approach(framing.x, target.x + camera.lead), target.x, target.halfWidth, framing.width);
        double goalY = restingY(camera, framing) + fallLead(camera, target);
        framing.y = keepInSight(approach(framing.y, goalY), target.y, target.halfHeight, framing.height);
    }

    private double fallLead(Camera camera, Body target) {
        boolean dropping = !target.grounded && target.vy > 0 && target.bottom() >= camera.footing;
        double lagTicks = 1 / easing.getAsDouble() - 1;
        return dropping ? target.vy * lagTicks * FALL_LEAD : 0;
    }

    private static double restingY(Camera camera, Framing framing) {
        return camera.footing - framing.height * FEET_BELOW_CENTRE;
    }

    double approach(double from, double to) {
        double distance = Math.abs(to - from);
        double step = Math.max(distance * easing.getAsDouble(), SLOWEST);
        return step >= distance ? to : from + Math.copySign(step, to - from);
    }

    private static double keepInSight(double centre, double target, double halfSize, int picture) {
        double room = Math.max(0, picture * (0.5 - BORDER) - halfSize);
        return clamp(centre, target - room, target + room);
    }

    private static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
