package example.timid;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heard;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.osgi.service.component.annotations.Component;

/**
 * A brain for guards who run from what they see or hear, hide, and creep back. It reads their senses and gives errands;
 * stealth finds the way. Switch the shipped brain off with {@code disable guardBrain}.
 */
@Component
public final class Timid implements Cartridge {
    /** In pixels per tick. */
    private static final double RUN = 2.2;

    private static final double CREEP = 0.6;

    public static final class Fright {
        /** How much longer the guard stays away. */
        public int ticks;
    }

    private DoubleSupplier distance;
    private IntSupplier hideTicks;

    @Override
    public void register(Registry registry) {
        distance = registry.tunable("distance", 160.0, 0, 1000, "How far a frightened guard runs, in pixels");
        hideTicks = registry.tunable("hideTicks", 240, 1, 6000, "How long after a fright it sets off back");
        registry.component(Fright.class);
        registry.trait("guard", Fright.class);

        Parts brain = registry.ability("timidBrain");
        brain.system("think", Phase.SETTLE, Fright.class, Guard.class, this::think);
        brain.on("startle", Heard.class, (world, heard) -> {
            if (world.has(heard.listener(), Fright.class)
                    && !world.has(heard.noise().source(), Guard.class)) {
                flee(world, heard.listener(), heard.noise().x());
            }
        });
    }

    private void think(World world, Entity entity, Fright fright, Guard guard) {
        Errand errand = world.get(entity, Errand.class);
        Body player = world.find(world.get(entity, Eyes.class).target, Body.class);
        if (player != null && world.get(entity, Eyes.class).sees) {
            flee(world, entity, player.x);
        } else if (fright.ticks > 0) {
            fright.ticks--;
            if (fright.ticks == 0) {
                guard.state = "return";
                errand.go(guard.postX, guard.postY, CREEP);
            }
        } else if (errand.progress != Errand.Progress.WALKING) {
            guard.state = "idle";
        }
    }

    private void flee(World world, Entity entity, double dangerX) {
        Body body = world.get(entity, Body.class);
        world.get(entity, Fright.class).ticks = hideTicks.getAsInt();
        world.get(entity, Guard.class).state = "flee";
        double refuge = body.x + Math.copySign(distance.getAsDouble(), body.x - dangerX);
        world.get(entity, Errand.class).go(refuge, body.y, RUN);
    }
}
