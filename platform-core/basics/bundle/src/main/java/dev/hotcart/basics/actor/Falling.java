package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Fall;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves the bodies that have {@link Weight}. */
final class Falling {
    /** Seen from above, the share of its speed that a sliding body keeps each tick, and the speed at which it stops. */
    private static final double SLIDE = 0.9;

    private static final double STILL = 0.05;

    private final Viewpoint viewpoint = new Viewpoint();
    private final Claim claim = new Claim();
    private final Fall falling = new Fall();
    private final Move move = new Move();

    void fall(World world, Entity entity, Weight weight, Body body) {
        if (world.run(claim.of(entity)).motion) {
            return;
        }
        if (world.run(viewpoint.reset()).overhead) {
            slide(world, entity, body);
        } else {
            drop(world, entity, world.run(falling.of(entity, weight)), body);
        }
    }

    private void slide(World world, Entity entity, Body body) {
        move.of(entity, body.vx, body.vy);
        move.followsSlopes = false;
        move.dropsThrough = true;
        body.grounded = body.vy <= 0;
        world.service(Terrain.class).move(world, move);
        boolean stoppedUpOrDown = move.hitCeiling || (body.grounded && body.vy > 0);
        body.vx = move.hitWall || Math.abs(body.vx) < STILL ? 0 : body.vx * SLIDE;
        body.vy = stoppedUpOrDown || Math.abs(body.vy) < STILL ? 0 : body.vy * SLIDE;
        body.grounded = true;
        body.angle = 0;
        body.support = Entity.NONE;
    }

    private void drop(World world, Entity entity, Fall fall, Body body) {
        boolean wasGrounded = body.grounded;
        double startY = body.y;
        double startSpeed = body.vy;
        double speed = Surroundings.actOn(world, entity, Surroundings.GRAVITY)
                ? Math.min(startSpeed + fall.gravity, fall.fallLimit)
                : startSpeed;
        world.service(Terrain.class).move(world, move.of(entity, body.vx * fall.pace, (startSpeed + speed) / 2));

        body.vy = body.grounded || move.hitCeiling ? 0 : speed;
        if (move.hitWall) {
            body.vx = 0;
        }
        // A body that was spawned on the ground in mid-game has not come down.
        boolean cameDown = startSpeed != 0 || body.y > startY;
        if (body.grounded && !wasGrounded && cameDown) {
            world.emit(new Landed(entity, speed));
        }
    }
}
