package dev.hotcart.climbing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import java.util.function.DoubleSupplier;

/** The kind {@code stairs}. They are not terrain, and lead through it: one walks past them unless holding up or down. */
final class Stairs implements Climbable {
    private static final Property<Boolean> DRAWN = Property.flag("drawn", true);

    /** The side of a flight that was placed as a point, in pixels. */
    private static final double USUAL_SIZE = 48;

    /** How near an end the feet must be, in pixels. */
    private static final double REACH = 12;

    private static final double LEEWAY = 4;
    private static final double BOARDING_SPEED = 1.5;

    /** The side of one drawn step, in pixels. */
    private static final int STEP = 8;

    private final DoubleSupplier speed;

    Stairs(Registry registry) {
        speed = registry.tunable("stairSpeed", 0.75, 0.05, 8, "Speed on stairs along their longer axis, px/tick");
        registry.component(Staircase.class);
        registry.kind(Kinds.STAIRS, Stairs::spawn).with(Facing.PROPERTY, DRAWN);
        registry.draw("stairs", (view, canvas) -> drawAll(view.world(), canvas));
        registry.want(Sheets.tags("stairs", "step"));
        registry.want(Sheets.playerTags("walk", "stairsUp", "stairsDown"));
    }

    private static void spawn(World world, Spawn spawn) {
        MapObject object = spawn.object();
        Staircase flight = object.form() == Shape.Form.POLYLINE && object.points() > 1 ? along(object) : across(spawn);
        if (Math.abs(flight.topX - flight.footX) < 1 || flight.footY - flight.topY < 1) {
            spawn.warn("these stairs do not slope; draw a line from their foot to their top, or use a rope");
            return;
        }
        if (object.form() == Shape.Form.POLYLINE && object.points() > 2) {
            spawn.warn("these stairs go straight from their first point to their last; draw each flight on its own");
        }
        world.add(spawn.entity(), flight);
        if (spawn.get(DRAWN)) {
            world.add(spawn.entity(), new Drawn());
        }
    }

    private static Staircase along(Shape line) {
        int last = line.points() - 1;
        int foot = line.y(0) > line.y(last) ? 0 : last;
        Staircase flight = new Staircase();
        flight.footX = line.x(foot);
        flight.footY = line.y(foot);
        flight.topX = line.x(last - foot);
        flight.topY = line.y(last - foot);
        return flight;
    }

    private static Staircase across(Spawn spawn) {
        Box box = spawn.object().bounds();
        boolean point = box.width() == 0 && box.height() == 0;
        double run = spawn.get(Facing.PROPERTY).sign() * (point ? USUAL_SIZE : box.width());
        Staircase flight = new Staircase();
        flight.footX = point ? spawn.x() : spawn.x() - run / 2;
        flight.footY = spawn.y();
        flight.topX = flight.footX + run;
        flight.topY = spawn.y() - (point ? USUAL_SIZE : box.height());
        return flight;
    }

    @Override
    public Entity grab(World world, Entity entity, Body body, Controls controls, Climber climber) {
        Store<Staircase> flights = world.store(Staircase.class);
        for (int i = 0; i < flights.size(); i++) {
            Staircase flight = flights.at(i);
            if (body.grounded ? isAtEnd(flight, body, controls.y()) : controls.y() < 0 && fellOnto(flight, body)) {
                climber.boarding = body.grounded;
                if (!body.grounded) {
                    body.y = flight.heightAt(body.x) - body.halfHeight;
                }
                return flights.entity(i);
            }
        }
        return Entity.NONE;
    }

    /** Whether a body is at the end from which a vertical direction leads onto the flight. */
    private static boolean isAtEnd(Staircase flight, Body body, int y) {
        return Math.abs(body.x - (y < 0 ? flight.footX : flight.topX)) <= REACH
                && Math.abs(body.bottom() - (y < 0 ? flight.footY : flight.topY)) <= LEEWAY;
    }

    private static boolean fellOnto(Staircase flight, Body body) {
        double share = flight.share(body.x);
        return share > 0
                && share < 1
                && body.vy >= 0
                && body.lastY + body.halfHeight <= flight.heightAt(body.lastX) + LEEWAY
                && body.bottom() >= flight.heightAt(body.x);
    }

    @Override
    public boolean holds(World world, Entity entity, Body body, Climber climber) {
        Staircase flight = world.find(climber.hold, Staircase.class);
        if (flight == null || climber.boarding) {
            return flight != null && (isAtEnd(flight, body, -1) || isAtEnd(flight, body, 1));
        }
        double share = flight.share(body.x);
        return share >= 0 && share <= 1 && Math.abs(body.bottom() - flight.heightAt(body.x)) <= LEEWAY;
    }

    @Override
    public boolean climb(World world, Entity entity, Body body, Climber climber, int x, int y) {
        Staircase flight = world.get(climber.hold, Staircase.class);
        if (climber.boarding) {
            board(flight, body, climber);
            return true;
        }
        int upwards = y != 0 ? -y : x * flight.rise().sign();
        double run = flight.topX - flight.footX;
        double stride = speed.getAsDouble() / Math.max(Math.abs(run), flight.footY - flight.topY);
        double share = flight.share(body.x) + upwards * stride;
        if (upwards != 0) {
            body.facing = body.facing.towards(upwards * run);
            body.x = share >= 1 ? flight.topX : flight.footX + run * Math.max(0, share);
            body.y = flight.heightAt(body.x) - body.halfHeight;
        }
        return share > 0 && share < 1;
    }

    /** Walks to the nearer end, and takes the first step, so that a tap leaves the body on the stairs. */
    private static void board(Staircase flight, Body body, Climber climber) {
        boolean fromFoot = Math.abs(body.bottom() - flight.footY) < Math.abs(body.bottom() - flight.topY);
        Facing onto = fromFoot ? flight.rise() : flight.rise().opposite();
        double firstStep = (fromFoot ? flight.footX : flight.topX) + onto.sign() * 0.5;
        double gap = firstStep - body.x;
        climber.boarding = Math.abs(gap) > BOARDING_SPEED;
        if (climber.boarding) {
            body.facing = body.facing.towards(gap);
            body.x += Math.copySign(BOARDING_SPEED, gap);
        } else {
            body.facing = onto;
            body.x = firstStep;
            body.y = flight.heightAt(firstStep) - body.halfHeight;
        }
    }

    @Override
    public String animation(World world, Body body, Climber climber) {
        Staircase flight = world.find(climber.hold, Staircase.class);
        if (flight == null || climber.boarding) {
            return "walk";
        }
        return body.facing == flight.rise() ? "stairsUp" : "stairsDown";
    }

    private static void drawAll(World world, Canvas canvas) {
        Store<Staircase> flights = world.store(Staircase.class);
        for (int i = 0; i < flights.size(); i++) {
            if (world.has(flights.entity(i), Drawn.class)) {
                draw(world.service(Sheets.class), canvas, flights.at(i));
            }
        }
    }

    private static void draw(Sheets sheets, Canvas canvas, Staircase flight) {
        double run = flight.topX - flight.footX;
        double rise = flight.footY - flight.topY;
        if (!Drawn.isInSight(canvas, flight.footX + run / 2, flight.topY + rise / 2, Math.abs(run), rise)) {
            return;
        }
        long steps = Math.max(1, Math.round(Math.max(Math.abs(run), rise) / STEP));
        Pen pen = canvas.world(Layers.PROPS);
        for (long step = 1; step <= steps; step++) {
            double share = (double) step / steps;
            double tread = flight.footY - rise * share;
            sheets.draw(pen, "stairs", "step", 0, flight.footX + run * share, tread + 2 * STEP, flight.rise());
        }
    }
}
