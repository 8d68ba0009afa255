package dev.hotcart.basics.api.terrain;

/**
 * Makes an entity's {@code Body} terrain, on both layers. Move it in the think phase: as the move phase begins, basics
 * carries the bodies that stand on it and pushes aside those in its way.
 */
public final class Solid {
    /** Whether it is terrain now. An open door's is not. */
    public boolean enabled = true;

    /** Whether it is solid from the top only. */
    public boolean oneWay;
}
