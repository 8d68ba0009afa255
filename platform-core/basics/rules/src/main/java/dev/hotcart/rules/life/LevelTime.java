package dev.hotcart.rules.life;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.World;

/** When the players came into the present map, or started it again. */
final class LevelTime {
    long since;

    static void register(Registry registry) {
        registry.singleton(LevelTime.class, Scope.WORLD);
        registry.on(
                "startLevelTime",
                LevelStarted.class,
                (world, started) -> world.singleton(LevelTime.class).since = world.tick());
    }

    static long ticks(World world) {
        return world.tick() - world.singleton(LevelTime.class).since;
    }
}
