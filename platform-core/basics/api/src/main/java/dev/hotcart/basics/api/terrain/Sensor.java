package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks how far a pixel is from the next surface in one direction. From a free pixel it looks ahead, and from a solid
 * one it looks back for the surface that it is behind.
 */
public final class Sensor {
    public int x;
    public int y;
    public Direction direction = Direction.DOWN;
    public int layer;

    /** How many pixels it looks ahead, and back. */
    public int reach = 32;

    /** Whether one-way terrain counts, as it does for feet. */
    public boolean feelsOneWay;

    /** Whether it is a foot, on a wall or ceiling too. Feet never feel terrain with an open top, nor does looking down. */
    public boolean underfoot;

    /** An entity whose own {@link Solid} does not count. */
    public Entity self = Entity.NONE;

    /** Other {@link Solid}s that do not count, such as those that are passing through the asker. */
    public final List<Entity> ignored = new ArrayList<>();

    /**
     * The answer: how far the sensor can move before its pixel is next to the first solid one. 0 is touching and less
     * is embedded. It is {@code reach} if there is no surface, and {@code -reach} if it is buried deeper than that.
     */
    public int distance;

    /** The answer: the surface's angle. */
    public int angle;

    /** The answer: whether the level states that angle, in place of the one that the surface is drawn at. */
    public boolean stated;

    /** The answer: whether the surface is one-way. */
    public boolean oneWay;

    /** The answer: the entity that the surface belongs to, if it is a {@link Solid}'s. */
    public Entity entity = Entity.NONE;

    /** Places the sensor. */
    public Sensor at(int pixelX, int pixelY, Direction towards) {
        x = pixelX;
        y = pixelY;
        direction = towards;
        return this;
    }
}
