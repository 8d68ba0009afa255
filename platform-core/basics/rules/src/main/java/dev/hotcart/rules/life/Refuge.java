package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.basics.api.life.PlayerJoined;
import java.util.List;

/** A player's {@link RespawnPoint} in a world, which stays on its own map while they explore others. */
final class Refuge {
    String world = "";
    String map = "";

    /** The checkpoint's Tiled id, or 0 for the place where they came into the world. */
    int checkpoint;

    double x;
    double y;
    Facing facing = Facing.RIGHT;
    int layer;

    List<String> providers = List.of();

    /** Whether they are on their way back to it. */
    boolean returning;

    static void register(Registry registry) {
        registry.component(Refuge.class).kept();
        registry.on("keepRefuge", CheckpointReached.class, (world, reached) -> take(world, reached.player()));
        registry.on("shareRefuge", PlayerJoined.class, Refuge::share);
        registry.on(
                        "findRefuge",
                        LevelStarted.class,
                        (world, started) -> world.store(RespawnPoint.class)
                                .forEach((player, point) -> arrive(world, player, point, started)))
                .after("enter")
                .before("arriveInExit");
    }

    /** Whether a player's refuge is on another map of this world. */
    static boolean isElsewhere(World world, Entity player) {
        Refuge refuge = world.find(player, Refuge.class);
        Atlas.Place there = refuge == null ? null : world.atlas().place(refuge.map);
        return there != null && !there.equals(world.atlas().here());
    }

    /** Sends the party back to a player's refuge, if that is elsewhere. */
    static void recall(World world, Entity player) {
        if (isElsewhere(world, player)) {
            world.store(Refuge.class).forEach((each, own) -> own.returning = true);
            world.travel(world.get(player, Refuge.class).map, "", player);
        }
    }

    private static void share(World world, PlayerJoined joined) {
        Refuge theirs = world.find(joined.beside(), Refuge.class);
        if (theirs != null) {
            Refuge own = world.add(joined.player(), new Refuge());
            own.world = theirs.world;
            own.map = theirs.map;
            own.checkpoint = theirs.checkpoint;
            own.x = theirs.x;
            own.y = theirs.y;
            own.facing = theirs.facing;
            own.layer = theirs.layer;
            own.providers = theirs.providers;
        }
    }

    private static void take(World world, Entity player) {
        Atlas.Place here = world.atlas().here();
        if (here == null) {
            return;
        }
        RespawnPoint point = world.get(player, RespawnPoint.class);
        Refuge refuge = world.add(player, new Refuge());
        refuge.world = world.atlas().world();
        refuge.map = here.id();
        refuge.checkpoint = world.level().objects().stream()
                .filter(object ->
                        world.exists(point.checkpoint) && world.entityOf(object).equals(point.checkpoint))
                .mapToInt(MapObject::id)
                .findFirst()
                .orElse(0);
        refuge.x = point.x;
        refuge.y = point.y;
        refuge.facing = point.facing;
        refuge.layer = point.layer;
        refuge.providers = point.providers;
    }

    private static void arrive(World world, Entity player, RespawnPoint point, LevelStarted started) {
        Atlas.Place here = world.atlas().here();
        Refuge refuge = world.find(player, Refuge.class);
        if (started.crossed()) {
            point.checkpoint = Entity.NONE;
            point.entrance = "";
            point.providers = world.providers().chosen();
            point.moveTo(world.get(player, Body.class));
        }
        if (here == null) {
            return;
        }
        if (refuge == null || !refuge.world.equals(world.atlas().world())) {
            take(world, player);
        } else if (refuge.map.equals(here.id())) {
            refuge.restore(world, point);
            if (refuge.returning) {
                point.place(world, player);
                world.providers().restore(point.providers);
                Rest.revive(world, player);
            }
        }
        world.get(player, Refuge.class).returning = false;
    }

    /** A checkpoint that the designer has moved is found where it is now. */
    private void restore(World in, RespawnPoint point) {
        point.x = x;
        point.y = y;
        point.facing = facing;
        point.layer = layer;
        point.providers = providers;
        for (MapObject object : in.level().objects()) {
            Entity entity = in.entityOf(object);
            if (checkpoint != 0 && object.id() == checkpoint && in.has(entity, Checkpoint.class)) {
                point.checkpoint = entity;
                point.moveTo(in.get(entity, Body.class));
            }
        }
    }
}
