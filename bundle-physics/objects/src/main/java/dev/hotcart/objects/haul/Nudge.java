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
        double height = 2 * body.halfHeight;
        Terrain terrain = world.service(Terrain.class);
        body.y -= sunk;
        // A mover with sensors may have its head in an overhang, and must not be freed from it through the roof.
        if (terrain.isBlocked(world, entity, body)) {
            body.resize(height / 2);
        }
        if (!terrain.isBlocked(world, entity, body)) {
            terrain.move(world, move.of(entity, dx, 0));
        }
        body.resize(height);
        body.y += sunk;
        body.duck = duck;
    }
}
