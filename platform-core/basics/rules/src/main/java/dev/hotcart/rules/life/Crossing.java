package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.MapCrossed;
import dev.hotcart.api.Persistence;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;

/** Takes a player who leaves a map of a world into its neighbour. As a component, it marks one who has tried to. */
final class Crossing {
    /** The map that they set out for. Should it not load, it is not asked for again until they have come back. */
    String map = "";

    static void register(Registry registry) {
        registry.component(Crossing.class);
        registry.system(
                        "crossMaps",
                        Phase.SETTLE,
                        Player.class,
                        Body.class,
                        (world, entity, player, body) -> cross(world, entity, body))
                .before("takeExit");
        registry.on(
                "finishCrossing", MapCrossed.class, (world, crossed) -> world.remove(crossed.entity(), Crossing.class));
        registry.link("renewEnemies", Persistence.class, (world, question, next) -> {
                    question.persists = !world.has(question.entity, Health.class);
                    next.pass();
                })
                .first();
    }

    private static void cross(World world, Entity player, Body body) {
        boolean outside = !world.level().bounds().contains(body.x, body.y) && !world.has(player, Dying.class);
        Atlas.Place next = outside ? world.atlas().neighbourAt(body.x, body.y) : null;
        Crossing tried = world.find(player, Crossing.class);
        if (next == null) {
            world.remove(player, Crossing.class);
        } else if (tried == null || !tried.map.equals(next.id())) {
            world.add(player, new Crossing()).map = next.id();
            world.cross(next);
        }
    }
}
