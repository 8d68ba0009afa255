package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves the bodies that have {@link Weight}. */
final class Falling {
    private final Claim claim = new Claim();
    private final Move move = new Move();

    void fall(World world, Entity entity, Weight weight, Body body) {
        if (world.run(claim.of(entity)).motion) {
            return;
        }
        boolean wasGrounded = body.grounded;
        double startY = body.y;
        double startSpeed = body.vy;
        double speed = Math.min(startSpeed + weight.gravity, weight.fallLimit);
        world.service(Terrain.class).move(world, move.of(entity, body.vx, (startSpeed + speed) / 2));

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
