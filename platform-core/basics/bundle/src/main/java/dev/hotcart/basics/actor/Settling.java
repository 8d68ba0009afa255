package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Stands actors on the ground that they were placed on, silently and before any tick. */
final class Settling {
    /** How far above the ground, in pixels, a designer's point may be and still mean "on it". */
    private static final double MOST_ABOVE = 1;

    /** How far inside one-way terrain it may be. Full terrain frees a body by itself. */
    private static final int MOST_INSIDE = 3;

    private final Move move = new Move();
    private final Sensor feet = new Sensor();

    void settleAll(World world, LevelStarted started) {
        settleAll(world, world.store(Weight.class));
        if (!started.crossed()) {
            settleAll(world, world.store(Player.class));
        }
    }

    void settle(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body == null) {
            return;
        }
        Terrain terrain = world.service(Terrain.class);
        drop(world, terrain, entity, body, 0);
        double placedY = body.y;
        if (!body.grounded) {
            drop(world, terrain, entity, body, -depthInOneWay(world, terrain, entity, body));
            drop(world, terrain, entity, body, placedY + MOST_ABOVE - body.y);
        }
        body.teleport(body.x, body.grounded ? body.y : placedY);
    }

    private void settleAll(World world, Store<?> actors) {
        for (int i = 0; i < actors.size(); i++) {
            settle(world, actors.entity(i));
        }
    }

    /** Moves straight up or down as a body that is already resting, which bumps nothing. */
    private void drop(World world, Terrain terrain, Entity entity, Body body, double distance) {
        body.grounded = true;
        move.of(entity, 0, distance).followsSlopes = false;
        terrain.move(world, move);
    }

    /** How far to lift a body whose point is on one-way terrain for its corners to clear it, even on a slope. */
    private double depthInOneWay(World world, Terrain terrain, Entity entity, Body body) {
        feet.at((int) Math.floor(body.x), (int) Math.ceil(body.bottom()) - 1, Direction.DOWN);
        feet.layer = body.layer;
        feet.self = entity;
        feet.feelsOneWay = true;
        feet.reach = MOST_INSIDE + 1;
        if (!terrain.sense(world, feet) || !feet.oneWay || feet.distance < -MOST_INSIDE) {
            return 0;
        }
        int steepness = Math.min(Math.min(feet.angle, 256 - feet.angle), Move.STEEPEST_SLOPE);
        return MOST_INSIDE + 1 + body.halfWidth * StrictMath.tan(steepness * Math.PI / 128);
    }
}
