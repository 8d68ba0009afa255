package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelPatched;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import java.util.function.BiConsumer;

/** Gets a player out of a wall that was drawn over them after their game was saved. */
final class Rescue {
    private Rescue() {}

    static void register(Registry registry) {
        registry.on("freePlayers", LevelPatched.class, (world, patched) -> forEachBuried(world, Rescue::free));
        registry.on(
                        "returnToStart",
                        LevelPatched.class,
                        (world, patched) -> forEachBuried(world, Rescue::returnToStart))
                .last();
    }

    private static void forEachBuried(World world, BiConsumer<World, Entity> rescue) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Entity player = players.entity(i);
            if (!world.has(player, Dying.class) && TerrainPoint.buries(world, player, world.get(player, Body.class))) {
                rescue.accept(world, player);
            }
        }
    }

    /** Any move begins by taking a body to the nearest free place, if one is near. */
    private static void free(World world, Entity player) {
        Body body = world.get(player, Body.class);
        world.service(Terrain.class).move(world, new Move().of(player, 0, 0));
        body.teleport(body.x, body.y);
    }

    private static void returnToStart(World world, Entity player) {
        Player.start(world.level()).ifPresent(start -> {
            Body body = world.get(player, Body.class);
            body.teleport(start.bounds().centreX(), start.bounds().bottom() - body.halfHeight);
            body.vx = 0;
            body.vy = 0;
            world.emit(new Respawned(player));
        });
    }
}
