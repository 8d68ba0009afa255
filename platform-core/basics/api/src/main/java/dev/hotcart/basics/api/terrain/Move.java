package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;

/** Asks for an entity's {@code Body} to be slid through terrain. See {@link Terrain#move}. */
public final class Move {
    /** The steepest slope that can be walked, as an angle: about 50 degrees. A body slides down anything steeper. */
    public static final int STEEPEST_SLOPE = 36;

    /** The furthest that one move goes along each axis, in pixels. */
    public static final int FURTHEST = 1 << 16;

    public Entity entity = Entity.NONE;
    public double dx;
    public double dy;

    /** Whether the body walks up slopes and, if it is grounded and not rising, keeps to them on the way down. */
    public boolean followsSlopes;

    /** Whether the body falls through one-way terrain. */
    public boolean dropsThrough;

    /** How many pixels a rising body may be shifted sideways to clear the corner of a ceiling. */
    public int cornerCorrection;

    /** The answer: whether a wall stopped it. */
    public boolean hitWall;

    /** The answer: whether a ceiling stopped it. */
    public boolean hitCeiling;

    /** Starts again for an entity: following slopes, landing on one-way terrain, with no corner correction. */
    public Move of(Entity body, double byX, double byY) {
        entity = body;
        dx = byX;
        dy = byY;
        followsSlopes = true;
        dropsThrough = false;
        cornerCorrection = 0;
        return this;
    }
}
