package dev.hotcart.guards.errand;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.guards.space.Search;
import java.util.List;
import java.util.function.Function;

/** Finds paths as seen from the side: along the ground, off ledges, by leaps, and by stairs. */
final class SidePaths implements Search.Graph {
    /** The tallest step that is walked, in pixels. It also covers one {@link #PITCH} of the steepest slope. */
    static final int STEP = 10;

    /** The spacing of the places across the level. */
    private static final int PITCH = 8;

    private static final int HIGHEST_LEAP = 56;
    private static final int LONGEST_LEAP = 80;
    private static final int DEEPEST_DROP = 192;

    /** How far below an errand's place the ground may be. */
    private static final int DEEPEST_GOAL = 512;

    /** A walker would rather go this many pixels further than leap. */
    private static final int EFFORT = 48;

    private static final int NO_GROUND = Integer.MAX_VALUE;

    private final Search search;
    private final Clearance clearance;
    private final Function<World, Staircases> staircases;
    private final Sensor sensor = new Sensor();
    private final Arc arc = new Arc();
    private double goalX;
    private double goalY;

    SidePaths(Search search, Clearance clearance, Function<World, Staircases> staircases) {
        this.search = search;
        this.clearance = clearance;
        this.staircases = staircases;
    }

    /** Fills in the steps, last first, to the ground under a point, and returns whether they get there. */
    boolean plan(World world, Body body, double x, double y, List<Step> steps) {
        sensor.layer = body.layer;
        sensor.feelsOneWay = true;
        goalX = x;
        goalY = groundUnder(world, x, y);
        boolean found = search.towards(goalX, goalY, Double.MAX_VALUE)
                .run(world, this, (int) Math.round(body.x), (int) Math.round(body.bottom()));
        if (found && isPassable(world, goalX, goalY)) {
            steps.add(new Step(goalX, goalY, Step.Way.WALK));
        }
        for (int place = search.end(); search.before(place) != Search.NONE; place = search.before(place)) {
            Step.Way way = Step.Way.numbered(search.way(place));
            if (steps.isEmpty() || way != Step.Way.WALK || !goesStraightOn(place, steps.get(steps.size() - 1))) {
                steps.add(new Step(search.x(place), search.y(place), way));
            }
        }
        return found;
    }

    private boolean goesStraightOn(int place, Step after) {
        int x = search.x(place);
        return after.way() == Step.Way.WALK && (after.x() - x) * (x - search.x(search.before(place))) >= 0;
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
                leap(world, x, y, toX, ground(world, toX, y - HIGHEST_LEAP, depth));
            }
        }
        leap(world, x, y, x, ground(world, x, y - HIGHEST_LEAP, HIGHEST_LEAP - STEP));
        dropThrough(world, x, y);
    }

    /** Offers the next place across, and returns whether the ground goes on to it. */
    private boolean walk(World world, int x, int y, int toX) {
        int toY = ground(world, toX, y - STEP, DEEPEST_DROP + STEP);
        if (toY == NO_GROUND || !isPassable(world, toX, toY)) {
            return false;
        }
        boolean drops = toY - y > STEP;
        if (!drops || isPassable(world, toX, y)) {
            offer(x, y, toX, toY, drops ? Step.Way.DROP : Step.Way.WALK);
        }
        return !drops;
    }

    private void dropThrough(World world, int x, int y) {
        if (!isFree(world, x, y + STEP)) {
            return;
        }
        for (int depth = STEP; depth <= 4 * STEP; depth += STEP) {
            int toY = ground(world, x, y + depth, DEEPEST_DROP - depth);
            if (toY != NO_GROUND) {
                leap(world, x, y, x, toY);
                return;
            }
        }
    }

    private void leap(World world, int x, int y, int toX, int toY) {
        if (toY == NO_GROUND || !search.wants(toX, toY, cost(x, y, toX, toY, Step.Way.LEAP))) {
            return;
        }
        for (int tick = arc.between(x, y, toX, toY).ticks(); tick > 0; tick--) {
            if (!isFree(world, arc.x(tick), arc.y(tick))) {
                return;
            }
        }
        offer(x, y, toX, toY, Step.Way.LEAP);
    }

    private void takeStairs(World world, int x, int y) {
        Staircases stairs = staircases.apply(world);
        for (int i = stairs.firstFrom(x - PITCH); i < stairs.firstFrom(x + PITCH + 1); i++) {
            Staircases.Flight flight = stairs.flights().get(i);
            if (flight.x() == x && flight.y() == y) {
                offer(x, y, flight.toX(), flight.toY(), Step.Way.CLIMB);
            } else if (Math.abs(flight.y() - y) <= STEP) {
                offer(x, y, flight.x(), flight.y(), Step.Way.CLIMB);
            }
        }
    }

    private void offer(int x, int y, int toX, int toY, Step.Way way) {
        boolean noWayBack = way != Step.Way.CLIMB && toY - y > HIGHEST_LEAP;
        search.offer(toX, toY, cost(x, y, toX, toY, way), way.number(), noWayBack);
    }

    private static double cost(int x, int y, int toX, int toY, Step.Way way) {
        double effort = switch (way) {
            case WALK -> 0;
            case CLIMB -> 1;
            case DROP, LEAP -> EFFORT;
        };
        return Lengths.of(toX - x, toY - y) + effort;
    }

    /** Where the feet would come to rest if they were lowered from a height, by less than some depth. */
    private int ground(World world, int x, int fromY, int depth) {
        int toe = (int) Math.ceil(clearance.box().halfWidth);
        sensor.reach = depth;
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
        return found && sensor.distance >= 0 ? fromY + sensor.distance : NO_GROUND;
    }

    private boolean isFree(World world, double x, double feet) {
        return clearance.isFree(world, x, feet - clearance.box().halfHeight);
    }

    private boolean isPassable(World world, double x, double feet) {
        return clearance.isPassable(world, x, feet - clearance.box().halfHeight);
    }

    private static int floor(int x) {
        return Math.floorDiv(x, PITCH) * PITCH;
    }
}
