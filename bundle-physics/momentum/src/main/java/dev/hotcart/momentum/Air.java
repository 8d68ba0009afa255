package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.terrain.Direction;

/** A tick in the air: steering, drag, the move, gravity, and then whatever the body has flown into. */
final class Air {
    /** Drag acts near the top of a rise: from this speed up to, but not at, zero. */
    private static final int DRAG_FROM = -0x400;

    private static final int DRAG_SHIFT = 5;

    /** How fast the body turns upright, as an angle each tick. */
    private static final int RIGHTING = 2;

    /** How far, in pixels, feet may be in a floor beyond their fall. */
    private static final int LEEWAY = 8;

    private final Runner runner;
    private final Sensors sensors;
    private final Jump jump;
    private final Dips dips;

    Air(Runner runner, Jump jump, Dips dips) {
        this.runner = runner;
        this.sensors = runner.sensors;
        this.jump = jump;
        this.dips = dips;
    }

    void fly(Bounds level) {
        MomentumMotion motion = runner.motion;
        jump.inAir();
        if (!motion.committed) {
            steer(motion, runner.wishes.left, Facing.LEFT);
            steer(motion, runner.wishes.right, Facing.RIGHT);
        }
        if (motion.ysp >= DRAG_FROM && motion.ysp < 0) {
            motion.xsp -= motion.xsp >> DRAG_SHIFT;
        }
        travel(level, motion, gravity());
    }

    /** Flies with no control and no drag, and stops dead on landing. */
    void reel(Bounds level) {
        MomentumMotion motion = runner.motion;
        Blows.holdInvulnerability(runner);
        travel(level, motion, Math.min(gravity(), runner.feel.hurtGravity.getAsDouble()));
        if (runner.body.grounded) {
            motion.stop();
        }
    }

    private double gravity() {
        return runner.motion.ysp < 0 ? runner.gait().gravity : runner.gait().fallGravity;
    }

    private void steer(MomentumMotion motion, boolean held, Facing way) {
        if (held) {
            runner.face(way);
            motion.xsp = Ground.accelerate(motion.xsp, way, 2 * Units.speed(runner.gait().acceleration), runner.gait());
        }
    }

    private void travel(Bounds level, MomentumMotion motion, double gravity) {
        level.hold(runner);
        motion.y += shortened(motion.ysp, motion.ysp < 0 ? Direction.UP : Direction.DOWN);
        motion.x += shortened(motion.xsp, motion.xsp < 0 ? Direction.LEFT : Direction.RIGHT);
        motion.ysp = Units.speed(Units.pixels(motion.ysp) + gravity);
        int tilt = (byte) runner.body.angle;
        runner.body.angle = Angles.wrap(Integer.signum(tilt) * Math.max(0, Math.abs(tilt) - RIGHTING));
        collide(motion, Angles.heading(motion.xsp, motion.ysp));
    }

    /**
     * Takes whole pixels off a move that would end deep in terrain, or beyond it. The sensors would have taken them
     * back anyway, so the outcome is the same, but no speed can skip a wall.
     */
    private int shortened(int speed, Direction direction) {
        int pixels = Math.abs(speed) >> Units.SHIFT;
        if (pixels <= sensors.overshoot()) {
            return speed;
        }
        int clear = 0;
        int gap = gap(direction);
        while (gap >= Sensors.REACH && clear + gap < pixels) {
            runner.motion.shift(direction, gap);
            clear += gap;
            gap = gap(direction);
        }
        runner.motion.shift(direction, -clear);
        int excess = gap >= Sensors.REACH ? 0 : Math.max(0, pixels - clear - Math.max(0, gap) - sensors.overshoot());
        return speed - Integer.signum(speed) * excess * Units.PIXEL;
    }

    private int gap(Direction direction) {
        return switch (direction) {
            case DOWN -> sensors.floor(direction, 0).distance;
            case UP -> sensors.ceiling(direction).distance;
            case LEFT, RIGHT -> sensors.wall(direction).distance;
        };
    }

    private void collide(MomentumMotion motion, Direction heading) {
        Direction leading = motion.xsp < 0 ? Direction.LEFT : Direction.RIGHT;
        meetWall(motion, leading);
        if (heading.x() == 0) {
            meetWall(motion, leading == Direction.LEFT ? Direction.RIGHT : Direction.LEFT);
        }
        boolean hitCeiling = heading != Direction.DOWN && meetCeiling(motion, heading);
        if (heading != Direction.UP && !hitCeiling && motion.ysp >= 0) {
            meetFloor(motion, heading);
        }
    }

    private void meetWall(MomentumMotion motion, Direction side) {
        Sensors.Contact wall = sensors.wall(side);
        if (wall.distance < 0) {
            runner.backOut(wall, side);
            motion.xsp = 0;
            runner.bump(wall.solid, side);
        }
    }

    private boolean meetCeiling(MomentumMotion motion, Direction heading) {
        Sensors.Contact ceiling = sensors.ceiling(Direction.UP);
        // One that comes down to the middle of a standing body is a wall that the head is beside.
        if (ceiling.distance >= 0 || ceiling.distance <= -(runner.size.height() + 1) / 2) {
            return false;
        }
        runner.backOut(ceiling, Direction.UP);
        if (motion.ysp < 0) {
            runner.bump(ceiling.solid, Direction.UP);
        }
        if (heading == Direction.UP && !Angles.within(ceiling.angle, 0x60, 0x9F)) {
            land(motion, heading, ceiling.angle, ceiling.solid);
        } else {
            motion.ysp = Math.max(0, motion.ysp);
        }
        return true;
    }

    private void meetFloor(MomentumMotion motion, Direction heading) {
        int deepest = (motion.ysp >> Units.SHIFT) + LEEWAY;
        int inOneWay = heading == Direction.DOWN ? deepest : deepest + (Math.abs(motion.xsp) >> Units.SHIFT);
        Sensors.Contact floor = sensors.floor(Direction.DOWN, inOneWay);
        boolean fellIn = Math.max(floor.distance, Math.max(sensors.rear.distance, sensors.front.distance)) >= -deepest;
        if (floor.distance >= 0 || floor.distance <= -Sensors.REACH || (!fellIn && heading == Direction.DOWN)) {
            return;
        }
        boolean narrow = dips.isNarrow(floor.angle);
        if (narrow) {
            floor = dips.slideDown(floor, inOneWay);
        }
        if (floor.distance < 0) {
            runner.backOut(floor, Direction.DOWN);
            runner.bump(floor.solid, Direction.DOWN);
            land(motion, heading, narrow && Dips.isSteep(floor.angle) ? 0 : floor.angle, floor.solid);
        }
    }

    private void land(MomentumMotion motion, Direction heading, int angle, Entity support) {
        Body body = runner.body;
        body.grounded = true;
        body.angle = angle;
        body.support = support;
        boolean dashes = DropDash.isCharged(motion);
        double bounce = runner.located().jumping.land(Units.pixels(motion.ysp));
        Landing.convert(motion, heading, angle);
        if (runner.isCurled() && (!runner.claim().stance || motion.rollJump)) {
            runner.uncurl(heading == Direction.UP ? Direction.DOWN : Direction.UP);
        }
        if (bounce > 0) {
            jump.leap(bounce, angle);
        } else if (dashes) {
            DropDash.release(runner);
        }
    }
}
