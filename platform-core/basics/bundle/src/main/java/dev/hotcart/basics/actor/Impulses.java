package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.space.Trig;

/** Carries out {@link Impulse}s. */
final class Impulses {
    /** A speed away from the ground that is smaller than this is rounding error. */
    private static final double LEAST_LIFT = 1e-6;

    private Impulses() {}

    static void apply(World world, Impulse impulse) {
        Body body = world.find(impulse.entity(), Body.class);
        if (body == null) {
            return;
        }
        double before = speedAwayFromGround(body);
        boolean adds = impulse.mode() == Impulse.Mode.ADD;
        if (impulse.vertical()) {
            body.vy = impulse.speed() + (adds ? body.vy : 0);
        } else {
            body.vx = impulse.speed() + (adds ? body.vx : 0);
        }
        if (body.grounded && speedAwayFromGround(body) > Math.max(before, 0) + LEAST_LIFT) {
            body.grounded = false;
            body.support = Entity.NONE;
        }
    }

    private static double speedAwayFromGround(Body body) {
        double radians = body.angle * Math.PI / 128;
        return body.vx * Trig.sin(radians) - body.vy * Trig.cos(radians);
    }
}
