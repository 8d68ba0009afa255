package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;

/** Asks where a line first enters terrain. One-way terrain does not stop it. */
public final class Ray {
    public double fromX;
    public double fromY;
    public double toX;
    public double toY;
    public int layer;

    /** An entity whose own {@link Solid} does not count. */
    public Entity self = Entity.NONE;

    /** The answer: where the ray ended, which is its far end if it was clear. */
    public double x;

    public double y;

    /** The answer: the angle of the surface that stopped it. */
    public int angle;

    /** The answer: the entity that stopped it, if a {@link Solid} did. */
    public Entity entity = Entity.NONE;

    /** Places the ray. */
    public Ray between(double x1, double y1, double x2, double y2) {
        fromX = x1;
        fromY = y1;
        toX = x2;
        toY = y2;
        return this;
    }
}
