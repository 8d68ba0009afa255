package dev.hotcart.overhead;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.life.Recoil;

/** Sends a pushed body sliding, and turns a knock-back from "up and back" into "away from the blow". */
final class Pushes {
    private Pushes() {}

    static void register(Registry registry) {
        registry.on("pushed", Impulse.class, Pushes::slide);
        registry.link("awayFromBlow", Recoil.class, Pushes::aim).first();
    }

    private static void slide(World world, Impulse impulse) {
        OverheadMotion motion = world.find(impulse.entity(), OverheadMotion.class);
        Body body = world.find(impulse.entity(), Body.class);
        if (motion != null && body != null) {
            motion.sliding |= impulse.speed() != 0;
            body.grounded = !motion.sliding;
        }
    }

    /** With no source, or from its very centre, the way out is back. */
    private static void aim(World world, Recoil recoil, Link.Next next) {
        Body body = world.get(recoil.entity, Body.class);
        Body source = world.find(recoil.source, Body.class);
        double dx = source == null ? 0 : body.x - source.x;
        double dy = source == null ? 0 : body.y - source.y;
        if (dx == 0 && dy == 0) {
            dx = -body.facing.sign();
        }
        double scale = Step.length(recoil.vx, recoil.vy) / Step.length(dx, dy);
        recoil.vx = dx * scale;
        recoil.vy = dy * scale;
        next.pass();
    }
}
