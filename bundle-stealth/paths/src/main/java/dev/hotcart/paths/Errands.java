package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Heading;
import dev.hotcart.stealth.api.Pathfinding;
import dev.hotcart.stealth.api.RouteQuery;
import dev.hotcart.stealth.api.Waypoint;
import org.jspecify.annotations.Nullable;

/** Asks for routes, follows them, and notices when they fail. */
final class Errands {
    /** The ticks between two plans for a goal that keeps moving, and after a plan that did not get there. */
    private static final int REST = 10;

    private static final int REST_AFTER_FAILURE = 30;

    /** How many ticks without headway show that a path is wrong. A door opens in fewer. */
    private static final int PATIENCE = 40;

    private static final int MOST_SETBACKS = 3;

    /** The share of a push that is left after each tick on the ground, and the speed at which it is over. */
    private static final double SLIDE = 0.8;

    private static final double STILL = 0.05;

    /** A walker that was stopped on the stairs still gets off them, at this many pixels a tick. */
    private static final double SLOWEST_CLIMB = 0.5;

    /** Once a tick's plans have tried this many fits, the rest wait. Half is kept for walkers that have no path. */
    private static final int EFFORT = 1 << 13;

    private final RouteQuery query = new RouteQuery();
    private final Clearance clearance;
    private final Dangers dangers;
    private final Legs legs;

    private final Viewpoint viewpoint = new Viewpoint();

    /** The question that this class asks, and so does not answer. */
    private final Claim others = new Claim();

    /** What the routes of this tick have cost so far. */
    private long effort;

    /** Where the dangers are during this tick's errands, if there are any. */
    private @Nullable Space space;

    private Errands(Dangers dangers) {
        this.dangers = dangers;
        clearance = new Clearance(dangers);
        legs = new Legs(clearance);
    }

    static void register(Registry registry, Dangers dangers) {
        Errands errands = new Errands(dangers);
        registry.component(Itinerary.class);
        registry.system("errands", Phase.THINK, errands::runAll);
        registry.link("underWay", Claim.class, errands::claim).onlyWith(Itinerary.class);
        registry.on("openDoor", Bumped.class, Errands::openDoor);
    }

    /** Keeps weight off a walker that is seen from above, in a leap or on stairs. */
    private void claim(World world, Claim claim, Link.Next next) {
        Itinerary itinerary = claim.equals(others) ? null : world.find(claim.entity, Itinerary.class);
        claim.motion |= itinerary != null && (itinerary.overhead || itinerary.aloft > 0);
        next.pass();
    }

    private static void openDoor(World world, Bumped bumped) {
        Itinerary itinerary = world.find(bumped.entity(), Itinerary.class);
        Entity door = bumped.solid();
        Errand errand = world.find(bumped.entity(), Errand.class);
        if (itinerary == null
                || errand == null
                || !itinerary.planned
                || !itinerary.opensDoors(errand)
                || !Clearance.isDoor(world, door)) {
            return;
        }
        boolean landedOnIt = !itinerary.overhead && bumped.direction() == Direction.DOWN;
        Signal signal = world.get(door, Signal.class);
        boolean moving = signal.active && !signal.complete;
        if (!landedOnIt && !itinerary.door.equals(door)) {
            itinerary.door = door;
            if (!moving) {
                Signal.activate(world, door);
            }
        }
    }

    private void runAll(World world) {
        Store<Errand> errands = world.store(Errand.class);
        boolean overhead = errands.size() > 0 && viewpoint.isOverhead(world);
        effort = 0;
        space = errands.size() > 0 && dangers.exist(world)
                ? world.service(Space.class).snapshot()
                : null;
        for (int i = 0; i < errands.size(); i++) {
            Entity entity = errands.entity(i);
            Body body = world.find(entity, Body.class);
            if (body != null && !world.isFrozen(entity)) {
                Itinerary itinerary = world.find(entity, Itinerary.class);
                itinerary = itinerary == null ? world.add(entity, new Itinerary()) : itinerary;
                if (itinerary.overhead != overhead) {
                    itinerary.overhead = overhead;
                    itinerary.end();
                    body.vy = 0;
                }
                run(world, entity, body, errands.at(i), itinerary);
                errands.at(i).climbing = itinerary.isOnStairs();
            }
        }
        space = null;
    }

    private void run(World world, Entity entity, Body body, Errand errand, Itinerary itinerary) {
        itinerary.rest = Math.max(0, itinerary.rest - 1);
        if (world.run(others.of(entity)).motion) {
            itinerary.dropPath();
            return;
        }
        clearance.fit(entity, body);
        if (itinerary.aloft > 0) {
            legs.soar(world, body, itinerary, Math.max(SLOWEST_CLIMB, errand.speed));
        } else if (!others.steering && hasStep(world, entity, body, errand, itinerary)) {
            takeStep(world, body, errand.speed, itinerary);
            holdBack(world, entity, body, itinerary);
        } else {
            slowDown(body, itinerary.overhead);
        }
        if (itinerary.planned && !others.turning) {
            Heading.face(body, world.find(entity, Eyes.class), body.vx, body.vy, itinerary.overhead);
        }
        if (itinerary.overhead) {
            legs.glide(world, entity, body);
        }
    }

    /** Brings the path up to date, and returns whether there is any of it left to follow. */
    private boolean hasStep(World world, Entity entity, Body body, Errand errand, Itinerary itinerary) {
        if (errand.progress != Errand.Progress.WALKING) {
            itinerary.end();
            return false;
        }
        boolean steady = itinerary.overhead || body.grounded;
        boolean moved = errand.x != itinerary.goalX || errand.y != itinerary.goalY;
        if (steady) {
            review(body, itinerary);
            boolean due = itinerary.rest == 0 || (!itinerary.planned && itinerary.ending == RouteQuery.Ending.THERE);
            if (itinerary.setbacks >= MOST_SETBACKS) {
                finish(body, errand, itinerary, Errand.Progress.UNREACHABLE);
            } else if (due && (itinerary.planned ? moved && effort < EFFORT / 2 : effort < EFFORT)) {
                plan(world, entity, body, errand, itinerary);
                moved = false;
            }
        }
        if (itinerary.planned && itinerary.steps.isEmpty()) {
            if (moved || itinerary.ending == RouteQuery.Ending.ON_THE_WAY) {
                itinerary.dropPath();
            } else {
                boolean there = itinerary.ending == RouteQuery.Ending.THERE;
                finish(body, errand, itinerary, there ? Errand.Progress.ARRIVED : Errand.Progress.UNREACHABLE);
            }
        }
        return itinerary.planned;
    }

    /** Ticks off a step that has been walked, or gives up on a path that has gone wrong. */
    private static void review(Body body, Itinerary itinerary) {
        if (itinerary.steps.isEmpty()) {
            return;
        }
        Waypoint step = itinerary.next();
        boolean walked = step.way() == Waypoint.Way.WALK || step.way() == Waypoint.Way.DROP;
        if (walked && Legs.isAt(body, step, itinerary.overhead)) {
            if (itinerary.overhead || Math.abs(body.bottom() - step.y()) <= 2 * SidePaths.STEP) {
                itinerary.finishStep();
            } else {
                itinerary.setBack();
            }
        } else if (itinerary.stalled > PATIENCE) {
            itinerary.setBack();
        }
    }

    private void plan(World world, Entity entity, Body body, Errand errand, Itinerary itinerary) {
        query.of(entity, errand.x, errand.y, itinerary.overhead).opensDoors = itinerary.opensDoors(errand);
        for (int i = 0; i < itinerary.barred.size(); i++) {
            query.barred.add(itinerary.barred.get(i));
        }
        world.service(Pathfinding.class).find(world, query);
        effort += query.effort;
        itinerary.steps.clear();
        for (int i = query.waypoints.size() - 1; i >= 0; i--) {
            itinerary.steps.add(query.waypoints.get(i));
        }
        // A walker that waits at a door goes on waiting, however often its goal moves.
        if (itinerary.stalled == 0) {
            itinerary.beginStep();
        }
        itinerary.nearest = itinerary.steps.isEmpty() || itinerary.stalled == 0
                ? Double.MAX_VALUE
                : Legs.distance(body, itinerary.next(), itinerary.overhead);
        itinerary.planned = true;
        itinerary.goalX = errand.x;
        itinerary.goalY = errand.y;
        itinerary.rest = query.ending == RouteQuery.Ending.THERE ? REST : REST_AFTER_FAILURE;
        itinerary.ending = query.ending;
    }

    private void takeStep(World world, Body body, double speed, Itinerary itinerary) {
        Waypoint.Way way = itinerary.next().way();
        if (itinerary.overhead) {
            legs.stride(body, itinerary, speed);
        } else if (way == Waypoint.Way.WALK || way == Waypoint.Way.DROP) {
            legs.walk(world, body, itinerary, speed);
        } else {
            legs.soar(world, body, itinerary, Math.max(SLOWEST_CLIMB, speed));
        }
    }

    /** Stops short of a danger that has come since the route was found. Waiting long enough gets it another route. */
    private void holdBack(World world, Entity entity, Body body, Itinerary itinerary) {
        double dy = itinerary.overhead ? body.vy : 0;
        if (space != null
                && body.grounded
                && dangers.within(
                        world,
                        space,
                        entity,
                        body.left() + body.vx,
                        body.top() + dy,
                        body.right() + body.vx,
                        body.bottom() + dy)) {
            body.vx = 0;
            body.vy -= dy;
        }
    }

    private static void finish(Body body, Errand errand, Itinerary itinerary, Errand.Progress progress) {
        errand.progress = progress;
        itinerary.end();
        body.vx = 0;
        body.vy = itinerary.overhead ? 0 : body.vy;
    }

    private static void slowDown(Body body, boolean overhead) {
        if (overhead || body.grounded) {
            body.vx = Math.abs(body.vx) < STILL ? 0 : body.vx * SLIDE;
        }
        if (overhead) {
            body.vy = Math.abs(body.vy) < STILL ? 0 : body.vy * SLIDE;
        }
    }
}
