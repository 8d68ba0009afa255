package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelPatched;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Grew;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import java.util.function.BiConsumer;

/** Gets a player out of a wall that was drawn over them after their game was saved, or that they have grown into. */
final class Rescue {
    private Rescue() {}

    static void register(Registry registry) {
        registry.on("makeRoom", Grew.class, (world, grew) -> makeRoom(world, grew.entity()));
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

    /** Crouching comes first, since the nearest place to stand may be on the other side of a crawlway's roof. */
    private static void makeRoom(World world, Entity player) {
        Body body = world.find(player, Body.class);
        Terrain terrain = world.service(Terrain.class);
        if (body == null || !world.has(player, Player.class) || !terrain.isBlocked(world, player, body)) {
            return;
        }
        if (body.stance != Stance.STANDING || new Viewpoint().isOverhead(world)) {
            free(world, player);
            return;
        }
        Stature size = Stature.of(world, player);
        body.resize(size.lowHeight());
        free(world, player);
        body.resize(size.height());
        if (terrain.isBlocked(world, player, body)) {
            body.stance = Stance.CROUCHING;
            body.resize(size.lowHeight());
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
