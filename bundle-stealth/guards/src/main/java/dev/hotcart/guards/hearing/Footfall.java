package dev.hotcart.guards.hearing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Ears;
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
        Viewpoint viewpoint = new Viewpoint();
        registry.component(Footfall.class);
        registry.trait(Player.KIND, Footfall.class);
        registry.system("footsteps", Phase.CONTACT, Footfall.class, Body.class, (world, entity, footfall, body) -> {
            double speed = Lengths.of(body.vx, body.vy);
            if (speed > 0 && (body.grounded || viewpoint.isOverhead(world)) && footfall.advance(speed)) {
                makeNoise(world, entity, body, "footstep", speed, step, creep);
                cueStep(world, body);
            }
        });
        registry.on("landings", Landed.class, (world, landed) -> {
            Body body = world.find(landed.entity(), Body.class);
            if (body != null && world.has(landed.entity(), Footfall.class)) {
                makeNoise(world, landed.entity(), body, "landing", landed.speed(), landing, creep);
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

    /** The player hears their own steps only where those can give them away. */
    private static void cueStep(World world, Body body) {
        if (body.stance != Stance.CROUCHING && world.store(Ears.class).size() > 0) {
            world.emit(SoundCue.at("footstep", body));
        }
    }

    private static void makeNoise(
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
