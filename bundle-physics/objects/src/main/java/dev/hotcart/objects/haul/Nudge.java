package dev.hotcart.objects.haul;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves a standing body along the ground, as far as walls let it. Its velocity is left alone. */
final class Nudge {
    private final Move move = new Move();

    void along(World world, Entity entity, Body body, double dx) {
        // A mover that keeps fractions of a pixel stands that far in the floor, and must get them back.
        double sunk = body.bottom() - Math.floor(body.bottom());
        double duck = body.duck;
        body.y -= sunk;
        world.service(Terrain.class).move(world, move.of(entity, dx, 0));
        body.y += sunk;
        body.duck = duck;
    }
}
