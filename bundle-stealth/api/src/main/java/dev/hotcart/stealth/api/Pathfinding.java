package dev.hotcart.stealth.api;

import dev.hotcart.api.World;

/**
 * The service that finds routes, from the side and from above. Whoever follows an {@link Errand} asks it, and asks again
 * when the goal moves or the way turns out to be blocked. With no provider, a route is a straight walk.
 *
 * <pre>{@code
 * registry.provide(Pathfinding.class, (world, query) -> {
 *     query.waypoints.add(new Waypoint(query.x, query.y, Waypoint.Way.WALK));
 * });
 * }</pre>
 */
@FunctionalInterface
public interface Pathfinding {
    /** Fills in the query's answer. It must be deterministic, and change nothing in the world. */
    void find(World world, RouteQuery query);
}
