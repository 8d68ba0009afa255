package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.space.Movers;
import java.util.List;

/** A box that kills whatever gets into it.  */
final class Pit {

    static void register(Registry registry) {
        registry.component(Pit.class);
        registry.kind("pit", (world, spawn) -> {
            SpawnBody.drawn(world, spawn, 16, 16);
            world.add(spawn.entity(), new Pit());
        });
        Movers.system(registry, "pits", Pit.class, (world, entity, pit, movers) -> {
            List<Entity> victims = movers.touching(world, world.get(entity, Body.class));
            for (int i = 0; i < victims.size(); i++) {
                world.emit(new Died(victims.get(i), DamageTypes.PIT));
            }
        });
    }
}
