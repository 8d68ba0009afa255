package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelPatched;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.PlayerJoined;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import java.util.List;

/** Where a player comes back: the last checkpoint, or else where they came into the level. */
final class RespawnPoint {
    /** Where the feet go. */
    double x;

    double y;
    Facing facing = Facing.RIGHT;
    int layer;
    Entity checkpoint = Entity.NONE;
    /** The way that they came in, which a game over takes again. */
    String entrance = "";

    /** The providers that play had chosen. */
    List<String> providers = List.of();

    static void register(Registry registry) {
        registry.component(RespawnPoint.class);
        registry.trait(Player.KIND, RespawnPoint.class, (world, player) -> {
            Body body = world.get(player, Body.class);
            RespawnPoint point = new RespawnPoint();
            point.moveTo(body);
            point.layer = body.layer;
            point.providers = world.providers().chosen();
            return point;
        });
        registry.on("shareRespawnPoint", PlayerJoined.class, RespawnPoint::share);
        registry.on("followEdits", LevelPatched.class, (world, patched) -> followEdits(world))
                .after(PartNames.FREE_PLAYERS)
                .before(PartNames.RETURN_TO_START);
    }

    /** A newcomer may have joined in mid-air, which is no place to come back to. */
    private static void share(World world, PlayerJoined joined) {
        RespawnPoint theirs = world.find(joined.beside(), RespawnPoint.class);
        RespawnPoint own = world.find(joined.player(), RespawnPoint.class);
        if (theirs != null && own != null) {
            own.x = theirs.x;
            own.y = theirs.y;
            own.facing = theirs.facing;
            own.layer = theirs.layer;
            own.checkpoint = theirs.checkpoint;
            own.entrance = theirs.entrance;
            own.providers = theirs.providers;
        }
    }

    /** Finds each point again in a level that has been edited, and takes a player who is deep in a new wall there. */
    private static void followEdits(World world) {
        Checkpoint.followEdits(world);
        Store<RespawnPoint> points = world.store(RespawnPoint.class);
        for (int i = 0; i < points.size(); i++) {
            Entity player = points.entity(i);
            points.at(i).findAgain(world);
            if (!world.has(player, Dying.class) && TerrainPoint.buries(world, player, world.get(player, Body.class))) {
                points.at(i).place(world, player);
                world.emit(new Respawned(player));
            }
        }
    }

    private void findAgain(World world) {
        if (!world.has(checkpoint, Checkpoint.class)) {
            checkpoint = Entity.NONE;
        }
        Body marker =
                world.find(checkpoint.equals(Entity.NONE) ? Entrance.named(world, entrance) : checkpoint, Body.class);
        if (marker != null) {
            moveTo(marker);
            return;
        }
        Player.start(world.level()).ifPresent(start -> {
            x = start.bounds().centreX();
            y = start.bounds().bottom();
            facing = Facing.PROPERTY.from(start.properties());
        });
    }

    /** Takes the place and the facing of a body that stands there. */
    void moveTo(Body marker) {
        x = marker.x;
        y = marker.bottom();
        facing = marker.facing;
    }

    /** Stands a player here, at rest. */
    void place(World world, Entity player) {
        Body body = world.get(player, Body.class);
        if (body.stance != Stance.STANDING) {
            body.stance = Stance.STANDING;
            body.resize(Stature.of(world, player).height());
        }
        body.teleport(x, y - body.halfHeight);
        body.vx = 0;
        body.vy = 0;
        body.facing = facing;
        body.layer = layer;
        body.grounded = false;
        body.angle = 0;
        body.support = Entity.NONE;
    }
}
