package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;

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

    static void register(Registry registry) {
        registry.component(RespawnPoint.class);
        registry.trait(Player.KIND, RespawnPoint.class, (world, player) -> {
            Body body = world.get(player, Body.class);
            RespawnPoint point = new RespawnPoint();
            point.moveTo(body);
            point.layer = body.layer;
            return point;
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
            body.resize(Player.HEIGHT);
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
