package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.PathSearch;
import dev.hotcart.stealth.api.Waypoint;
import java.util.List;
import java.util.function.Function;

/** Finds paths as seen from the side: along the ground, off ledges, by leaps, and by stairs. */
final class SidePaths implements PathSearch.Graph {
    /** The tallest step that is walked, in pixels. It also covers one {@link #PITCH} of the steepest slope. */
    static final int STEP = 10;

    /** The spacing of the places across the level. */
    private static final int PITCH = 8;

    private static final int HIGHEST_LEAP = 56;
    private static final int LONGEST_LEAP = 80;
    private static final int DEEPEST_DROP = 192;
    private static final int LONGEST_PLAIN_WALK = 4096;

    /** How far below an errand's place the ground may be. */
    private static final int DEEPEST_GOAL = 512;

    /** A walker would rather go this many pixels further than leap. */
    private static final int EFFORT = 48;

    private static final List<Waypoint.Way> WAYS = List.of(Waypoint.Way.values());
    private static final int NO_GROUND = Integer.MAX_VALUE;

    private final PathSearch search;
    private final Clearance clearance;
    private final Function<World, Staircases> staircases;
    private final Sensor sensor = new Sensor();
    private final Arc arc = new Arc();
    private Entity support = Entity.NONE;
    private double goalX;
    private double goalY;

    /** The highest level, one-way surface that {@link #ground} last felt. */
    private int shelf;

    SidePaths(PathSearch search, Clearance clearance, Function<World, Staircases> staircases) {
        this.search = search;
        this.clearance = clearance;
        this.staircases = staircases;
    }

    /** Fills in the steps, last first, to the ground under a point, and returns whether they get there. */
    boolean plan(World world, Body body, double x, double y, List<Waypoint> steps) {
        sensor.layer = body.layer;
        sensor.feelsOneWay = true;
        support = body.support;
        goalX = x;
        goalY = groundUnder(world, x, y);
        if (isPlainWalk(world, (int) Math.round(body.x), (int) Math.round(body.bottom()))) {
            steps.add(new Waypoint(goalX, goalY, Waypoint.Way.WALK));
            return true;
        }
        boolean found = search.towards(goalX, goalY, Double.MAX_VALUE)
                .run(world, this, (int) Math.round(body.x), (int) Math.round(body.bottom()));
        if (found && isPassable(world, goalX, goalY)) {
            steps.add(new Waypoint(goalX, goalY, Waypoint.Way.WALK));
        }
        for (int place = search.end(); search.before(place) != PathSearch.NONE; place = search.before(place)) {
            Waypoint.Way way = WAYS.get(search.way(place));
            if (steps.isEmpty() || way != Waypoint.Way.WALK || !goesStraightOn(place, steps.get(steps.size() - 1))) {
                steps.add(new Waypoint(search.x(place), search.y(place), way));
            }
        }
        return found;
    }

    /** Most errands are along one floor, and need no search. */
    private boolean isPlainWalk(World world, int fromX, int fromY) {
        int x = fromX;
        int y = fromY;
        while (Math.abs(goalX - x) > PITCH && Math.abs(x - fromX) < LONGEST_PLAIN_WALK) {
            x += goalX > x ? PITCH : -PITCH;
            int toY = footing(world, x, y - STEP, 2 * STEP + 1);
            if (toY == NO_GROUND || isLip(y, toY)) {
                return false;
            }
            y = toY;
        }
        return isGoal(world, x, y) && isPassable(world, goalX, goalY);
    }

    private boolean goesStraightOn(int place, Waypoint after) {
        int x = search.x(place);
        return after.way() == Waypoint.Way.WALK && (after.x() - x) * (x - search.x(search.before(place))) >= 0;
    }

    /** A point may be drawn on the ground, or a little way into it. */
    private double groundUnder(World world, double x, double y) {
        for (int lift = 0; lift <= 2 * STEP; lift += 2) {
            int ground = ground(world, (int) Math.round(x), (int) Math.floor(y) - lift, DEEPEST_GOAL);
            if (ground != NO_GROUND) {
                return ground;
            }
        }
        return y;
    }

    @Override
    public boolean isGoal(World world, int x, int y) {
        return Math.abs(x - goalX) <= PITCH + clearance.box().halfWidth && Math.abs(y - goalY) <= STEP;
    }

    @Override
    public void expand(World world, int x, int y) {
        takeStairs(world, x, y);
        if (ground(world, x, y - STEP, 2 * STEP + 1) == NO_GROUND) {
            return;
        }
        for (int way = -1; way <= 1; way += 2) {
            boolean walks = walk(world, x, y, way > 0 ? floor(x) + PITCH : floor(x - 1));
            // Long leaps, and those that gain no height, are worth trying only where the ground gives out.
            for (int across = 2 * PITCH; across <= (walks ? 4 * PITCH : LONGEST_LEAP); across += 2 * PITCH) {
                int toX = floor(x) + way * across;
                int depth = walks ? HIGHEST_LEAP - STEP : 2 * HIGHEST_LEAP;
                leap(world, x, y, toX, footing(world, toX, y - HIGHEST_LEAP, depth), !walks);
            }
        }
        leap(world, x, y, x, ground(world, x, y - HIGHEST_LEAP, HIGHEST_LEAP - STEP), false);
        dropThrough(world, x, y);
    }

    /** Offers the next place across, and returns whether the ground goes on to it. */
    private boolean walk(World world, int x, int y, int toX) {
        int toY = footing(world, toX, y - STEP, DEEPEST_DROP + STEP);
        if (toY == NO_GROUND) {
            return false;
        }
        if (isLip(y, toY)) {
            leap(world, x, y, toX, toY, false);
            return false;
        }
        boolean drops = toY - y > STEP;
        if (!drops || (isPassable(world, toX, y) && isSafe(world, toX, y, toY))) {
            offer(x, y, toX, toY, drops ? Waypoint.Way.DROP : Waypoint.Way.WALK);
        }
        return !drops;
    }

    /** Whether the ground that was last felt is a low one-way platform, which a walker would pass through. */
    private boolean isLip(int y, int toY) {
        return toY < y && toY == shelf;
    }

    private void dropThrough(World world, int x, int y) {
        if (!isFree(world, x, y + STEP)) {
            return;
        }
        for (int depth = STEP; depth <= 4 * STEP; depth += STEP) {
            int toY = ground(world, x, y + depth, DEEPEST_DROP - depth);
            if (toY != NO_GROUND) {
                leap(world, x, y, x, toY, false);
                return;
            }
        }
    }

    private void leap(World world, int x, int y, int toX, int toY, boolean mayVault) {
        if (toY != NO_GROUND && !fly(world, x, y, toX, toY, Waypoint.Way.LEAP) && mayVault) {
            fly(world, x, y, toX, toY, Waypoint.Way.VAULT);
        }
    }

    /** Offers a leap or a vault, and returns whether it was wanted and its arc is clear. */
    private boolean fly(World world, int x, int y, int toX, int toY, Waypoint.Way way) {
        if (!search.wants(toX, toY, cost(x, y, toX, toY, way))) {
            return false;
        }
        for (int tick = arc.between(x, y, toX, toY, way).ticks(); tick > 0; tick--) {
            if (!isFree(world, arc.x(tick), arc.y(tick)) || !isSafe(world, arc.x(tick), arc.y(tick), arc.y(tick))) {
                return false;
            }
        }
        offer(x, y, toX, toY, way);
        return true;
    }

    private void takeStairs(World world, int x, int y) {
        Staircases stairs = staircases.apply(world);
        for (int i = stairs.firstFrom(x - PITCH); i < stairs.firstFrom(x + PITCH + 1); i++) {
            Staircases.Flight flight = stairs.flights().get(i);
            if (flight.x() == x && flight.y() == y) {
                offer(x, y, flight.toX(), flight.toY(), Waypoint.Way.CLIMB);
            } else if (Math.abs(flight.y() - y) <= STEP) {
                offer(x, y, flight.x(), flight.y(), Waypoint.Way.CLIMB);
            }
        }
    }

    private void offer(int x, int y, int toX, int toY, Waypoint.Way way) {
        boolean noWayBack = way != Waypoint.Way.CLIMB && toY - y > HIGHEST_LEAP;
        search.offer(toX, toY, cost(x, y, toX, toY, way), WAYS.indexOf(way), noWayBack);
    }

    private static double cost(int x, int y, int toX, int toY, Waypoint.Way way) {
        double effort = switch (way) {
            case WALK -> 0;
            case CLIMB -> 1;
            case DROP, LEAP -> EFFORT;
            case VAULT -> 2 * EFFORT;
        };
        return Lengths.of(toX - x, toY - y) + effort;
    }

    /** The ground on which the body fits. A peak that lies between the points that are felt holds it higher. */
    private int footing(World world, int x, int fromY, int depth) {
        int ground = ground(world, x, fromY, depth);
        if (ground == NO_GROUND || !isSafe(world, x, ground, ground)) {
            return NO_GROUND;
        }
        for (int y = ground; y >= Math.max(fromY, ground - STEP); y--) {
            if (isPassable(world, x, y)) {
                return y;
            }
        }
        return NO_GROUND;
    }

    /** Where the feet would come to rest if they were lowered from a height, by less than some depth. */
    private int ground(World world, int x, int fromY, int depth) {
        int toe = (int) Math.ceil(clearance.box().halfWidth);
        sensor.reach = depth;
        shelf = NO_GROUND;
        return Math.min(
                surface(world, x, fromY), Math.min(surface(world, x - toe, fromY), surface(world, x + toe - 1, fromY)));
    }

    private int surface(World world, int x, int fromY) {
        boolean found = world.service(Terrain.class).sense(world, sensor.at(x, fromY - 1, Direction.DOWN));
        if (found && sensor.distance < 0 && Clearance.isDoor(world, sensor.entity)) {
            sensor.self = sensor.entity;
            found = world.service(Terrain.class).sense(world, sensor);
            sensor.self = Entity.NONE;
        }
        int surface =
                found && sensor.distance >= 0 && !isAdrift(world, sensor.entity) ? fromY + sensor.distance : NO_GROUND;
        shelf = sensor.oneWay && sensor.angle == 0 ? Math.min(shelf, surface) : shelf;
        return surface;
    }

    /** A moving platform will not be there when the walker comes down, unless the walker is riding it. */
    private boolean isAdrift(World world, Entity solid) {
        Body body = solid.equals(support) ? null : world.find(solid, Body.class);
        return body != null && (body.vx != 0 || body.vy != 0);
    }

    private boolean isFree(World world, double x, double feet) {
        return clearance.isFree(world, x, feet - clearance.box().halfHeight);
    }

    private boolean isPassable(World world, double x, double feet) {
        return clearance.isPassable(world, x, feet - clearance.box().halfHeight);
    }

    private boolean isSafe(World world, double x, double fromFeet, double toFeet) {
        return clearance.isSafe(world, x, fromFeet - clearance.box().halfHeight, toFeet - clearance.box().halfHeight);
    }

    private static int floor(int x) {
        return Math.floorDiv(x, PITCH) * PITCH;
    }
}
