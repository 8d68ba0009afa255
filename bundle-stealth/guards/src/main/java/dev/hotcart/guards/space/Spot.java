package dev.hotcart.guards.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Terrain;

/** Asks whether a single point is inside terrain. */
public final class Spot {
    private final Body pixel = Body.standingOn(0, 0, 1, 1);

    public boolean isSolid(World world, double x, double y) {
        pixel.teleport(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
        return world.service(Terrain.class).isBlocked(world, Entity.NONE, pixel);
    }
}
