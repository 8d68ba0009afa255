package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.basics.api.terrain.Direction;

/**
 * The question "what is under these feet?", which {@code momentum} asks after each move of a grounded body. It starts
 * with the terrain's answer, and a link {@linkplain #offer offers} a surface that terrain does not know, such as one that
 * is solid only at speed. When nothing near enough is offered any more, the body falls.
 *
 * <p>The body still has its place and support of the tick before. A link must change nothing but this question.
 */
public final class Foothold implements Personal {
    public Entity entity = Entity.NONE;

    /** The point between the soles, in whole pixels. On a floor, {@code y} is the floor's top. */
    public int x;

    public int y;

    /** Which way the feet point. */
    public Direction feet = Direction.DOWN;

    /** The speed along the ground, in pixels per tick. */
    public double speed;

    /** The answer: how far beyond the soles the surface is. 0 is touching, and less is embedded. */
    public int distance;

    /** The answer: the surface's angle. */
    public int angle;

    /** The answer: what the surface belongs to. It becomes the body's {@code support}, and need not be a solid. */
    public Entity support = Entity.NONE;

    /** Makes a surface the answer, unless there is a nearer one. */
    public void offer(int surfaceDistance, int surfaceAngle, Entity owner) {
        if (surfaceDistance <= distance) {
            distance = surfaceDistance;
            angle = surfaceAngle;
            support = owner;
        }
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
