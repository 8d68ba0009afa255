package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Waypoint;

/** Takes one tick of a {@link Waypoint}. */
final class Legs {
    /** Within this many pixels, a step is done. */
    private static final double THERE = 0.01;

    private final Clearance clearance;
    private final Arc arc = new Arc();
    private final Move move = new Move();

    Legs(Clearance clearance) {
        this.clearance = clearance;
    }

    /** How far the body has yet to walk. From the side only the way across counts. */
    static double distance(Body body, Waypoint step, boolean overhead) {
        return overhead ? Lengths.between(body, step.x(), step.y()) : Math.abs(step.x() - body.x);
    }

    static boolean isAt(Body body, Waypoint step, boolean overhead) {
        return distance(body, step, overhead) < THERE;
    }

    /** Sets the velocity, as seen from above. */
    void stride(Body body, Itinerary itinerary, double speed) {
        Waypoint step = itinerary.next();
        double distance = Lengths.between(body, step.x(), step.y());
        double share = distance <= speed ? 1 : speed / distance;
        body.vx = (step.x() - body.x) * share;
        body.vy = (step.y() - body.y) * share;
        itinerary.noteDistance(distance);
    }

    /** Moves a body by its velocity, as seen from above. */
    void glide(World world, Entity entity, Body body) {
        if (body.vx == 0 && body.vy == 0 && body.grounded) {
            return;
        }
        // Only a body that is not resting on anything bumps what lies below it in the picture.
        body.grounded = false;
        move.of(entity, body.vx, body.vy).followsSlopes = false;
        move.dropsThrough = true;
        world.service(Terrain.class).move(world, move);
        body.grounded = true;
        body.angle = 0;
        body.support = Entity.NONE;
    }

    /** Sets the speed across, and leaves the moving and falling to the body's weight. */
    void walk(World world, Body body, Itinerary itinerary, double speed) {
        double dx = itinerary.next().x() - body.x;
        body.vx = Lengths.clamp(dx, -speed, speed);
        itinerary.noteDistance(Math.abs(dx));
        if (!body.grounded) {
            itinerary.stalled = 0;
        } else if (itinerary.stalled > 0) {
            stepUp(world, body, Math.signum(dx));
        }
    }

    private void stepUp(World world, Body body, double way) {
        if (clearance.isFree(world, body.x + way, body.y)) {
            return;
        }
        // A step may be taller than it was planned, by as much as the ground slopes down to it.
        for (int lift = 1; lift <= 2 * SidePaths.STEP; lift++) {
            if (clearance.isFree(world, body.x + way, body.y - lift)) {
                body.x += way;
                body.y -= lift;
                return;
            }
        }
    }

    /** Carries the body on along a leap or a flight of stairs. */
    void soar(World world, Body body, Itinerary itinerary, double speed) {
        Waypoint step = itinerary.next();
        if (itinerary.aloft++ == 0) {
            itinerary.fromX = body.x;
            itinerary.fromY = body.bottom();
        }
        if (step.way() == Waypoint.Way.CLIMB) {
            double distance = Lengths.of(step.x() - body.x, step.y() - body.bottom());
            double share = distance <= speed ? 1 : speed / distance;
            place(body, body.x + (step.x() - body.x) * share, body.bottom() + (step.y() - body.bottom()) * share);
            landIf(share == 1, body, itinerary);
            return;
        }
        arc.between(itinerary.fromX, itinerary.fromY, step.x(), step.y(), step.way());
        if (clearance.isFree(world, arc.x(itinerary.aloft), arc.y(itinerary.aloft) - body.halfHeight)) {
            place(body, arc.x(itinerary.aloft), arc.y(itinerary.aloft));
            landIf(itinerary.aloft >= arc.ticks(), body, itinerary);
        } else {
            body.vx = 0;
            itinerary.setBack();
        }
    }

    private static void place(Body body, double x, double feet) {
        body.vx = x - body.x;
        body.vy = feet - body.bottom();
        body.x = x;
        body.y = feet - body.halfHeight;
        body.grounded = false;
        body.support = Entity.NONE;
    }

    /** One flight of stairs runs on into the next with no moment of falling between them. */
    private static void landIf(boolean done, Body body, Itinerary itinerary) {
        if (done) {
            itinerary.finishStep();
            body.vx = 0;
            body.vy = 0;
            body.grounded = true;
            if (!itinerary.steps.isEmpty() && itinerary.next().way() == Waypoint.Way.CLIMB) {
                itinerary.aloft = 1;
            }
        }
    }
}
