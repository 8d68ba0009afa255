package dev.hotcart.guards.errand;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.space.Nearby;

/** Asks where one walker's body would fit. */
final class Clearance {
    private final Body box = new Body();
    private final Nearby solids = new Nearby();
    private boolean surveyed;
    private int tries;
    private Entity walker = Entity.NONE;
    private Itinerary itinerary = new Itinerary();

    static boolean isDoor(World world, Entity entity) {
        return world.has(entity, Signal.class) && world.kindOf(entity).equalsIgnoreCase("door");
    }

    /** Forgets where the doors are. They are looked up again only if some path meets something. */
    void beginTick() {
        surveyed = false;
        tries = 0;
    }

    /** How many places have been tried in this tick: a measure of work that is the same on every machine. */
    int tries() {
        return tries;
    }

    void fit(Entity entity, Body body, Itinerary plans) {
        walker = entity;
        itinerary = plans;
        box.halfWidth = body.halfWidth;
        box.halfHeight = body.halfHeight;
        box.layer = body.layer;
    }

    Body box() {
        return box;
    }

    /** Whether the body fits with its centre here. */
    boolean isFree(World world, double x, double y) {
        box.teleport(x, y);
        return !world.service(Terrain.class).isBlocked(world, walker, box);
    }

    /** Whether the body fits with its centre here, or would once it had opened a door. */
    boolean isPassable(World world, double x, double y) {
        tries++;
        if (isFree(world, x, y)) {
            return true;
        }
        if (!surveyed) {
            solids.index(world, world.store(Solid.class));
            surveyed = true;
        }
        int count = solids.find(x, y, box.halfWidth, box.halfHeight);
        for (int i = 0; i < count; i++) {
            Entity solid = solids.entity(i);
            if (mayOpen(world, solid) && !world.service(Terrain.class).isBlocked(world, solid, box)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayOpen(World world, Entity solid) {
        return itinerary.opensDoors && isDoor(world, solid) && !itinerary.barred.contains(solid);
    }
}
