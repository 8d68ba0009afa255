package dev.hotcart.paths;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.stealth.api.PathSearch;
import dev.hotcart.stealth.api.Pathfinding;
import dev.hotcart.stealth.api.RouteQuery;
import java.util.Collections;

/** The default {@link Pathfinding}, which feels its way through the terrain as it is now. */
final class TerrainPathfinding implements Pathfinding {
    private final PathSearch search = new PathSearch(1 << 14);
    private final Clearance clearance;
    private final FloorPaths floorPaths;
    private final SidePaths sidePaths;

    TerrainPathfinding(Registry registry, Dangers dangers) {
        clearance = new Clearance(dangers);
        floorPaths = new FloorPaths(search, clearance);
        sidePaths = new SidePaths(search, clearance, registry.perLevel(Staircases::of));
    }

    @Override
    public void find(World world, RouteQuery query) {
        Body body = world.get(query.walker, Body.class);
        boolean found;
        query.waypoints.clear();
        clearance.begin(world, query, body);
        try {
            found = query.overhead
                    ? floorPaths.plan(world, body, query.x, query.y, query.waypoints)
                    : sidePaths.plan(world, body, query.x, query.y, query.waypoints);
        } finally {
            clearance.end();
        }
        Collections.reverse(query.waypoints);
        query.effort = clearance.tries();
        if (found) {
            query.ending = RouteQuery.Ending.THERE;
        } else if (search.wasCutShort() && !query.waypoints.isEmpty()) {
            query.ending = RouteQuery.Ending.ON_THE_WAY;
        } else {
            query.ending = RouteQuery.Ending.AS_NEAR_AS_CAN_BE;
        }
    }
}
