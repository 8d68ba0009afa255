package dev.hotcart.arcade;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Terrain;

/** Asks whether there is room around a body. One-way terrain leaves room. */
final class Room {
    private final Body probe = new Body();

    /** Whether nothing but one-way terrain is under the feet. */
    boolean below(World world, Entity entity, Body body) {
        return isFree(world, entity, body, body.bottom(), body.bottom() + 1);
    }

    /** Whether the body could grow to a height without moving its feet. */
    boolean toGrow(World world, Entity entity, Body body, double height) {
        return 2 * body.halfHeight >= height || isFree(world, entity, body, body.bottom() - height, body.top());
    }

    private boolean isFree(World world, Entity entity, Body body, double top, double bottom) {
        probe.layer = body.layer;
        probe.x = body.x;
        probe.y = (top + bottom) / 2;
        probe.halfWidth = body.halfWidth;
        probe.halfHeight = (bottom - top) / 2;
        return !world.service(Terrain.class).isBlocked(world, entity, probe);
    }
}
