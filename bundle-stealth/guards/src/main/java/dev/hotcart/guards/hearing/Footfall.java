package dev.hotcart.guards.hearing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.guards.space.Perspective;
import java.util.function.DoubleSupplier;

/** Makes a player's steps and landings noisy. */
final class Footfall {
    /** In pixels. */
    private static final double STRIDE = 28;

    /** Going faster than this many pixels a tick is no louder. */
    private static final double LOUDEST_SPEED = 8;

    /** How far the player has gone since the last step, in pixels. */
    double gone;

    static void register(Registry registry) {
        DoubleSupplier step =
                registry.tunable("stepRange", 36.0, 0, 512, "How far a step carries, px for each px/tick");
        DoubleSupplier landing =
                registry.tunable("landingRange", 18.0, 0, 512, "How far a landing carries, px for each px/tick");
        DoubleSupplier creep = registry.tunable("creepVolume", 0.4, 0, 1, "Multiplies both ranges while crouching");
        Perspective perspective = new Perspective();
        registry.component(Footfall.class);
        registry.trait(Player.KIND, Footfall.class);
        registry.system("footsteps", Phase.CONTACT, Footfall.class, Body.class, (world, entity, footfall, body) -> {
            double speed = Lengths.of(body.vx, body.vy);
            if (speed > 0 && (body.grounded || perspective.isOverhead(world)) && footfall.advance(speed)) {
                sound(world, entity, body, "footstep", speed, step, creep);
            }
        });
        registry.on("landings", Landed.class, (world, landed) -> {
            Body body = world.find(landed.entity(), Body.class);
            if (body != null && world.has(landed.entity(), Footfall.class)) {
                sound(world, landed.entity(), body, "landing", landed.speed(), landing, creep);
            }
        });
    }

    /** Returns whether a foot comes down. */
    private boolean advance(double distance) {
        gone += distance;
        boolean stepped = gone >= STRIDE;
        gone %= STRIDE;
        return stepped;
    }

    private static void sound(
            World world,
            Entity entity,
            Body body,
            String type,
            double speed,
            DoubleSupplier range,
            DoubleSupplier creep) {
        double volume = body.stance == Stance.CROUCHING ? creep.getAsDouble() : 1;
        world.emit(
                new Noise(entity, type, body.x, body.y, Math.min(speed, LOUDEST_SPEED) * range.getAsDouble() * volume));
    }
}
