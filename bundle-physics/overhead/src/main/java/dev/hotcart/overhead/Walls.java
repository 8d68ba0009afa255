package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves a footprint over the floor plan. One-way terrain is no wall. */
final class Walls {
    private final Move move = new Move();
    private final Body probe = new Body();

    /** Moves a body by its velocity, of which it keeps the part that runs along any wall that it meets. */
    void slide(World world, Entity entity, Body body) {
        shift(world, entity, body, body.vx, body.vy);
        if (move.hitWall) {
            body.vx = 0;
        }
        if (move.hitCeiling || (body.grounded && body.vy > 0)) {
            body.vy = 0;
        }
        body.angle = 0;
        body.support = Entity.NONE;
    }

    /**
     * Edges a body that has walked straight into a wall towards a gap that it only just missed. The same takes it along
     * a slanting wall. Call it after {@link #slide}.
     */
    void roundCorner(World world, Entity entity, Body body, Stride stride, int reach, double pace) {
        boolean across = stride.x != 0;
        boolean stopped = across ? move.hitWall : body.vy == 0 && move.dy != 0;
        if (across == (stride.y != 0) || !stopped || isFree(world, entity, body, stride.x, stride.y)) {
            return;
        }
        for (int attempt = 0; attempt < 2 * reach; attempt++) {
            int side = attempt % 2 == 0 ? -1 : 1;
            int offset = side * (attempt / 2 + 1);
            if (isFree(world, entity, body, across ? stride.x : offset, across ? offset : stride.y)) {
                shift(world, entity, body, across ? 0 : side * pace, across ? side * pace : 0);
                body.angle = 0;
                body.support = Entity.NONE;
                return;
            }
        }
    }

    private void shift(World world, Entity entity, Body body, double dx, double dy) {
        // Terrain takes a wall below for a floor, and reports a bump on it only for a body that was not on it.
        body.grounded = dy <= 0;
        move.of(entity, dx, dy);
        move.followsSlopes = false;
        move.dropsThrough = true;
        world.service(Terrain.class).move(world, move);
    }

    private boolean isFree(World world, Entity entity, Body body, double dx, double dy) {
        probe.layer = body.layer;
        probe.halfWidth = body.halfWidth;
        probe.halfHeight = body.halfHeight;
        probe.teleport(body.x + dx, body.y + dy);
        return !world.service(Terrain.class).isBlocked(world, entity, probe);
    }
}
