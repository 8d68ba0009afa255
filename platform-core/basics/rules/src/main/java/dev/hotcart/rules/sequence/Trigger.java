package dev.hotcart.rules.sequence;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;

/** An unseen box that is complete once a player has touched it. */
final class Trigger {
    private static final Property<Boolean> ARMED = Property.flag("armed", true);

    static void register(Registry registry) {
        registry.component(Trigger.class);
        registry.kind("trigger", Trigger::spawn).with(ARMED);
        Touches.on(registry, "touchTrigger", Trigger.class, (world, player, entity, trigger) -> {
            Signal signal = world.get(entity, Signal.class);
            signal.complete |= signal.active;
        });
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 16, 16);
        world.add(spawn.entity(), new Trigger());
        world.add(spawn.entity(), new Signal()).active = spawn.get(ARMED);
    }
}
