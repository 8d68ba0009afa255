package dev.hotcart.paths;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.PathSearch;
import dev.hotcart.stealth.api.Waypoint;
import java.util.List;

/** Finds paths as seen from above: over a grid, then pulled straight. */
final class FloorPaths implements PathSearch.Graph {
    /** The grid's spacing, in pixels. */
    private static final int PITCH = 8;

    /** A place that is too near a wall to stand on is reached from this far away. */
    private static final double NEAR_ENOUGH = 12;

    /** The longest straight stretch that is tried, in pixels. */
    private static final double LONGEST_STRETCH = 256;

    private final PathSearch search;
    private final Clearance clearance;
    private final Ray ray = new Ray();
    private double goalX;
    private double goalY;

    FloorPaths(PathSearch search, Clearance clearance) {
        this.search = search;
        this.clearance = clearance;
    }

    /** Fills in the steps, last first, to a point, and returns whether they get there. */
    boolean plan(World world, Body body, double x, double y, List<Waypoint> steps) {
        goalX = x;
        goalY = y;
        if (isStraight(world, body.x, body.y, x, y)) {
            steps.add(new Waypoint(x, y, Waypoint.Way.WALK));
            return true;
        }
        boolean found = search.towards(x, y, Double.MAX_VALUE)
                .run(world, this, (int) Math.round(body.x), (int) Math.round(body.y));
        int end = search.end();
        if (found && isStraight(world, search.x(end), search.y(end), x, y)) {
            steps.add(new Waypoint(x, y, Waypoint.Way.WALK));
        }
        for (int place = end; search.before(place) != PathSearch.NONE; place = search.before(place)) {
            int before = search.before(place);
            Waypoint after = steps.isEmpty() ? null : steps.get(steps.size() - 1);
            if (after == null || !isStraight(world, search.x(before), search.y(before), after.x(), after.y())) {
                steps.add(new Waypoint(search.x(place), search.y(place), Waypoint.Way.WALK));
            }
        }
        return found;
    }

    private boolean isStraight(World world, double x1, double y1, double x2, double y2) {
        double length = Lengths.of(x2 - x1, y2 - y1);
        if (length > LONGEST_STRETCH) {
            return false;
        }
        for (double gone = length; gone > 0; gone -= 2) {
            if (!clearance.isPassable(world, x1 + (x2 - x1) * gone / length, y1 + (y2 - y1) * gone / length)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean isGoal(World world, int x, int y) {
        if (Lengths.of(goalX - x, goalY - y) > NEAR_ENOUGH) {
            return false;
        }
        // Not from the other side of a thin wall.
        world.service(Terrain.class).cast(world, ray.between(x, y, goalX, goalY));
        return Lengths.of(goalX - ray.x, goalY - ray.y) <= 1;
    }

    @Override
    public void expand(World world, int x, int y) {
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int toX = neighbour(x, across);
                int toY = neighbour(y, down);
                double cost = Lengths.of(toX - x, toY - y);
                if (search.wants(toX, toY, cost)
                        && clearance.isPassable(world, toX, toY)
                        && (toX == x
                                || toY == y
                                || (clearance.isPassable(world, toX, y) && clearance.isPassable(world, x, toY)))) {
                    search.offer(toX, toY, cost, 0, false);
                }
            }
        }
    }

    /** The next grid line one way or the other. Only a path's start lies between lines. */
    private static int neighbour(int coordinate, int way) {
        if (way == 0) {
            return coordinate;
        }
        return way > 0 ? (Math.floorDiv(coordinate, PITCH) + 1) * PITCH : Math.floorDiv(coordinate - 1, PITCH) * PITCH;
    }
}
