package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;
import java.util.ArrayList;
import java.util.List;

/** Asks {@link Pathfinding} for a route, and carries the answer. It can be used again, so that asking allocates little. */
public final class RouteQuery {
    /** Whose route it is. It starts where the entity's {@code Body} is, and must be wide and high enough for that. */
    public Entity walker = Entity.NONE;

    /** The goal. From the side it means the ground under this point. */
    public double x;

    public double y;

    /** Whether the level is seen from above. */
    public boolean overhead;

    /** Whether the route may go through doors that are shut. */
    public boolean opensDoors;

    /** The doors that it must not go through, since they would not open. */
    public final List<Entity> barred = new ArrayList<>();

    /** The answer: the places to go to in turn, without the start. */
    public final List<Waypoint> waypoints = new ArrayList<>();

    /** The answer: where the last of them leaves the walker. */
    public Ending ending = Ending.THERE;

    /**
     * The answer: how many places were tried. Once a tick's routes have cost some thousands, other walkers wait for the
     * next tick. A provider that is always quick may leave it at 0.
     */
    public int effort;

    /** Where a route leaves its walker. */
    public enum Ending {
        THERE,

        /** The search gave up early, and should be asked again from there. */
        ON_THE_WAY,

        /** There is no way to the goal. */
        AS_NEAR_AS_CAN_BE
    }

    /** Starts again for a walker that opens any door, with no waypoints yet. */
    public RouteQuery of(Entity entity, double toX, double toY, boolean fromAbove) {
        walker = entity;
        x = toX;
        y = toY;
        overhead = fromAbove;
        opensDoors = true;
        barred.clear();
        waypoints.clear();
        ending = Ending.THERE;
        effort = 0;
        return this;
    }
}
