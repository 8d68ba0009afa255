package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Pit;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.space.Movers;
import java.util.List;

/** A box that kills whatever gets into it. */
final class Pits {
    private Pits() {}

    static void register(Registry registry) {
        registry.kind("pit", (world, spawn) -> {
            SpawnBody.drawn(world, spawn, 16, 16);
            world.add(spawn.entity(), new Pit());
        });
        Movers.system(registry, "pits", Pit.class, (world, entity, pit, movers) -> {
            List<Entity> victims = movers.touching(world, world.get(entity, Body.class));
            for (int i = 0; i < victims.size(); i++) {
                if (Surroundings.actOn(world, victims.get(i), Surroundings.PIT)) {
                    world.emit(new Died(victims.get(i), DamageTypes.PIT));
                }
            }
        });
    }
}
