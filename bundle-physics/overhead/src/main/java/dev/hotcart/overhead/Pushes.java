package dev.hotcart.overhead;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.life.Hurt;
import java.util.function.DoubleSupplier;

/** Sends a pushed body sliding, and turns a knock-back from "up and back" into "away from the blow". */
final class Pushes {
    private Pushes() {}

    static void register(Registry registry) {
        DoubleSupplier knockBack = registry.tunable("knockBackSpeed", 3.8, 0, 16, "How fast a blow throws, px/tick");
        registry.on("pushed", Impulse.class, Pushes::slide);
        registry.on("awayFromBlow", Hurt.class, (world, hurt) -> aim(world, hurt, knockBack.getAsDouble()))
                .after("basics.knockBack");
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
    private static void aim(World world, Hurt hurt, double speed) {
        if (!world.has(hurt.entity(), OverheadMotion.class)) {
            return;
        }
        Body body = world.get(hurt.entity(), Body.class);
        Body source = world.find(hurt.source(), Body.class);
        double dx = source == null ? 0 : body.x - source.x;
        double dy = source == null ? 0 : body.y - source.y;
        if (dx == 0 && dy == 0) {
            dx = -body.facing.sign();
        }
        double scale = speed / Step.length(dx, dy);
        world.emit(Impulse.setX(hurt.entity(), dx * scale));
        world.emit(Impulse.setY(hurt.entity(), dy * scale));
    }
}
