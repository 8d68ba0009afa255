package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Foothold;

/**
 * Keeps a grounded body on its surface and out of walls.
 *
 * <p>The classic sensors were made for tiles that round off every corner. Drawn shapes have sharp ones, so here a turn
 * of 45 degrees is still followed, and a sharper one is a wall, or a floor to step down on.
 */
final class Footing {
    /** The furthest that the ground may drop away under a body at rest, in pixels. */
    private static final int LEAST_SNAP = 4;

    /** How far a pushed solid may get ahead, in pixels, while the body still leans on it. */
    private static final int PUSH_SLACK = 2;

    /** A face that reaches the ankles within this many pixels is too steep to walk into. */
    private static final int STEEP_RUN = 6;

    /** How far apart the sensors that feel for a lintel are, in pixels. */
    private static final int LINTEL_SPACING = 8;

    private final Runner runner;
    private final Sensors sensors;
    private final Dips dips;
    private final Foothold foothold = new Foothold();

    Footing(Runner runner, Dips dips) {
        this.runner = runner;
        this.sensors = runner.sensors;
        this.dips = dips;
    }

    /** Looks where this tick's velocity leads, and takes any overlap with a wall off that velocity. */
    void meetWall() {
        MomentumMotion motion = runner.motion;
        int angle = runner.body.angle;
        int slack = motion.pushing ? PUSH_SLACK : 0;
        motion.pushing = false;
        if (motion.gsp == 0 || !(Angles.within(angle, 0xC0, 0x40) || angle == Angles.HALF)) {
            return;
        }
        Direction ahead = Angles.ahead(angle, motion.gsp);
        boolean flat = angle <= 0x07;
        Sensors.Contact wall = probe(ahead, flat ? sensors.ankle() : 0);
        boolean mayStop = true;
        if (flat && (wall.distance > slack || !isSharp(wall.angle))) {
            // A second sensor pushes a solid that the first passed under. Only the level's own terrain stops it.
            wall = probe(ahead, lintel(ahead));
            mayStop = wall.solid.equals(Entity.NONE);
        }
        if (!isSharp(wall.angle)) {
            return;
        }
        if (wall.distance < 0 && mayStop) {
            stopAt(wall, ahead);
        }
        motion.pushing = runner.wishes.steers(ahead) && wall.distance <= slack;
        if (wall.distance <= 0 || motion.pushing) {
            runner.bump(wall.solid, ahead);
        }
    }

    /**
     * How far below the centre to feel for a wall, which is less than 0 if a lintel is in the head's way. The classic
     * rules let the head pass through one, so a body of the usual size still does.
     */
    private int lintel(Direction ahead) {
        if (runner.size.equals(Stature.USUAL)) {
            return 0;
        }
        for (int drop = -sensors.halfHeight(); drop < 0; drop += LINTEL_SPACING) {
            Sensors.Contact wall = probe(ahead, drop);
            boolean meets = wall.distance < 0 && wall.solid.equals(Entity.NONE) && isSharp(wall.angle);
            if (meets && sensors.beside(ahead, drop).distance >= -1) {
                return drop;
            }
        }
        return 0;
    }

    private Sensors.Contact probe(Direction ahead, int drop) {
        MomentumMotion motion = runner.motion;
        int x = Units.whole(motion.x + motion.xsp);
        int y = Units.whole(motion.y + motion.ysp);
        int travelled = ahead.x() * (x - Units.whole(motion.x)) + ahead.y() * (y - Units.whole(motion.y));
        return sensors.wall(x, y + drop, ahead, travelled);
    }

    private void stopAt(Sensors.Contact wall, Direction ahead) {
        MomentumMotion motion = runner.motion;
        int speed = ahead.x() * motion.xsp + ahead.y() * motion.ysp;
        int room = Math.min(-wall.distance, sensors.roomToYield(wall, ahead));
        int back = Math.min(-wall.distance * Units.PIXEL, room * Units.PIXEL + Math.max(0, speed));
        motion.xsp -= ahead.x() * back;
        motion.ysp -= ahead.y() * back;
        motion.gsp = 0;
        if (ahead == Direction.DOWN) {
            runner.body.angle = wall.angle;
            motion.gsp = motion.xsp;
        }
    }

    /** Moves by the velocity, then follows the surface. */
    void move() {
        MomentumMotion motion = runner.motion;
        motion.x += motion.xsp;
        motion.y += motion.ysp;
        Direction feet = Angles.feet(runner.body.angle);
        Sensors.Contact floor = sensors.floor(feet, Sensors.DEEPEST);
        if (feet == Direction.DOWN && isStubbed(floor)) {
            motion.x -= motion.xsp;
            motion.y -= motion.ysp;
            motion.stop();
            follow();
        } else {
            follow(feet, floor);
        }
    }

    void follow() {
        Direction feet = Angles.feet(runner.body.angle);
        follow(feet, sensors.floor(feet, Sensors.DEEPEST));
    }

    /** Others move the body as a box, which can leave a foot inside a wall. It would take the wall's top for its floor. */
    void stepOutOfWalls() {
        if (Angles.feet(runner.body.angle) == Direction.DOWN) {
            stepOutOf(Direction.LEFT);
            stepOutOf(Direction.RIGHT);
        }
    }

    private void stepOutOf(Direction side) {
        Sensors.Contact wall = sensors.wall(side);
        int atFoot = wall.distance + sensors.wallReach() - sensors.halfWidth();
        if (atFoot < 0
                && wall.distance > -sensors.wallReach()
                && wall.solid.equals(Entity.NONE)
                && isSharp(wall.angle)) {
            runner.motion.shift(side, atFoot);
        }
    }

    /** Whether a body that somebody else has moved is still near enough to a surface to stay on it. */
    boolean isWithinReach() {
        Direction feet = Angles.feet(runner.body.angle);
        return ask(feet, sensors.floor(feet, Sensors.DEEPEST)).distance <= Sensors.DEEPEST;
    }

    private void follow(Direction feet, Sensors.Contact terrain) {
        MomentumMotion motion = runner.motion;
        Foothold floor = ask(feet, terrain);
        runner.body.angle = Angles.wrap(floor.angle);
        int speed = feet.x() == 0 ? motion.xsp : motion.ysp;
        if (floor.distance > Math.min(Math.abs(speed >> Units.SHIFT) + LEAST_SNAP, Sensors.DEEPEST)) {
            runner.fly();
            motion.coyoteTicks = feet == Direction.DOWN ? runner.feel.coyoteTicks.getAsInt() : 0;
            return;
        }
        boolean ramp = floor.angle != Angles.facing(feet);
        if (floor.distance >= -Sensors.DEEPEST || ramp) {
            boolean own = floor.distance == terrain.distance && floor.support.equals(terrain.solid);
            motion.shift(feet, own ? sensors.correction(terrain, feet) : floor.distance);
        }
        runner.body.support = floor.support;
    }

    /** Lets other bundles improve on what the sensors found. */
    private Foothold ask(Direction feet, Sensors.Contact terrain) {
        int reach = (int) Math.ceil(runner.body.halfHeight);
        foothold.entity = runner.entity;
        foothold.x = Units.whole(runner.motion.x) + feet.x() * reach;
        foothold.y = Units.whole(runner.motion.y) + feet.y() * reach;
        foothold.feet = feet;
        foothold.speed = Units.pixels(runner.motion.gsp);
        foothold.distance = terrain.distance;
        foothold.support = terrain.solid;
        if (terrain.distance >= Sensors.REACH) {
            foothold.angle = runner.body.angle;
        } else {
            boolean corner = isSharp(terrain.angle) && (terrain.stated || !liesUnderBothFeet());
            foothold.angle = corner ? Angles.facing(feet) : terrain.angle;
        }
        return runner.world().run(foothold);
    }

    /** Whether the leading foot has run into a step or a face that the wall sensor passed over. */
    private boolean isStubbed(Sensors.Contact floor) {
        MomentumMotion motion = runner.motion;
        Sensors.Contact leading = motion.xsp > 0 ? sensors.front : sensors.rear;
        Sensors.Contact trailing = motion.xsp > 0 ? sensors.rear : sensors.front;
        if (motion.xsp == 0
                || leading.distance >= 0
                || trailing.distance <= leading.distance
                || trailing.distance < -Sensors.DEEPEST) {
            return false;
        }
        if (floor.angle == 0) {
            return floor.distance < -Sensors.DEEPEST;
        }
        Direction ahead = motion.xsp > 0 ? Direction.RIGHT : Direction.LEFT;
        return isSharp(floor.angle)
                && Angles.feet(floor.angle) != Direction.DOWN
                && (sensors.beside(ahead, sensors.ankle()).distance < STEEP_RUN || dips.isNarrow(floor.angle));
    }

    private boolean isSharp(int surface) {
        return Angles.between(surface, runner.body.angle) > Angles.EIGHTH;
    }

    private boolean liesUnderBothFeet() {
        return Math.max(sensors.rear.distance, sensors.front.distance) < Sensors.REACH
                && Angles.between(sensors.rear.angle, sensors.front.angle) < Angles.EIGHTH / 2;
    }
}
