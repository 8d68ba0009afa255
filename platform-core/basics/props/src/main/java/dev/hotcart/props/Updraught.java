package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Surroundings;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** How steam pushes. It outdoes any sensible gravity, so a body soon rises at the same speed whoever moves it. */
final class Updraught {
    private static final int REMEMBERED = 256;

    private final DoubleSupplier push;
    private final DoubleSupplier speed;

    // Impulses are values, so the last ones are emitted again and a body that rides the steam allocates nothing.
    private final @Nullable Impulse[] pushes = new Impulse[REMEMBERED];
    private final @Nullable Impulse[] holds = new Impulse[REMEMBERED];

    Updraught(Registry registry) {
        push = registry.tunable("steamPush", 1.25, 0, 16, "How hard steam pushes a body up, px/tick²");
        speed = registry.tunable("steamSpeed", 4.0, 0, 16, "The fastest that steam carries a body, px/tick");
    }

    /** Pushes those of the bodies that something moves by their velocity. */
    void lift(World world, List<Entity> bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            Entity entity = bodies.get(i);
            if ((world.has(entity, Player.class) || world.has(entity, Weight.class))
                    && Surroundings.actOn(world, entity, Surroundings.VENT)) {
                lift(world, entity, world.get(entity, Body.class));
            }
        }
    }

    private void lift(World world, Entity entity, Body body) {
        double rise = -body.vy;
        if (world.isFrozen(entity) || rise >= speed.getAsDouble()) {
            return;
        }
        world.emit(
                rise + push.getAsDouble() < speed.getAsDouble()
                        ? impulse(pushes, entity, Impulse.Mode.ADD, -push.getAsDouble())
                        : impulse(holds, entity, Impulse.Mode.SET, -speed.getAsDouble()));
    }

    private static Impulse impulse(@Nullable Impulse[] known, Entity entity, Impulse.Mode mode, double speed) {
        int slot = entity.index() % REMEMBERED;
        Impulse impulse = known[slot];
        if (impulse == null || !impulse.entity().equals(entity) || impulse.speed() != speed) {
            impulse = new Impulse(entity, mode, true, speed);
            known[slot] = impulse;
        }
        return impulse;
    }
}
