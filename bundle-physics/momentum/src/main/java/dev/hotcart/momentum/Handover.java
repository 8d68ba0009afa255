package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Submerged;

/** Keeps a {@link MomentumMotion} and its {@link Body} in step, whatever scripts, pushes and other providers have done. */
final class Handover {
    private Handover() {}

    /** Takes in what has changed since {@link #write}. */
    static void read(Runner runner, Footing footing) {
        Body body = runner.body;
        MomentumMotion motion = runner.motion;
        boolean speedWasSet = motion.groundSpeed != Units.pixels(motion.gsp);
        boolean submerged = runner.world().has(runner.entity, Submerged.class);
        if (submerged != motion.submerged) {
            // The surface changes the velocity, but not the speed along the ground.
            readVelocity(body, motion);
        } else if (Units.speed(body.vx) != motion.xsp || Units.speed(body.vy) != motion.ysp) {
            adoptVelocity(body, motion);
        }
        motion.submerged = submerged;
        body.angle = Angles.wrap(body.angle);
        body.halfWidth = runner.size.width() / 2.0;
        boolean moved = readPosition(body, motion);
        fitSize(runner);
        if (moved && !body.grounded && motion.xsp == 0 && motion.ysp == 0) {
            standIfPlacedOnGround(runner);
        }
        if (speedWasSet) {
            motion.gsp = Units.speed(motion.groundSpeed);
            if (body.grounded) {
                motion.runAlong(body.angle);
            }
        }
        if (moved && body.grounded) {
            footing.stepOutOfWalls();
            if (!footing.isWithinReach()) {
                runner.fly();
            }
        }
    }

    static void write(Body body, MomentumMotion motion) {
        writePosition(body, motion);
        body.vx = Units.pixels(motion.xsp);
        body.vy = Units.pixels(motion.ysp);
        motion.groundSpeed = Units.pixels(motion.gsp);
    }

    static void writePosition(Body body, MomentumMotion motion) {
        body.x = Units.pixels(motion.x);
        body.y = Units.pixels(motion.y) + oddness(body);
    }

    /** Feet are a whole number of pixels below the sensors' centre, so an odd height has its middle half a pixel lower. */
    private static double oddness(Body body) {
        return Math.ceil(body.halfHeight) - body.halfHeight;
    }

    /** Returns whether it differs from the one that momentum left. */
    static boolean readPosition(Body body, MomentumMotion motion) {
        long x = Units.position(body.x);
        long y = Units.position(body.y - oddness(body));
        boolean moved = x != motion.x || y != motion.y;
        motion.x = x;
        motion.y = y;
        return moved;
    }

    static void readVelocity(Body body, MomentumMotion motion) {
        motion.xsp = Units.speed(body.vx);
        motion.ysp = Units.speed(body.vy);
    }

    /** Takes a velocity that somebody else gave the body, and on the ground its part along the surface. */
    static void adoptVelocity(Body body, MomentumMotion motion) {
        readVelocity(body, motion);
        if (!body.grounded) {
            return;
        }
        int cos = Angles.cos(body.angle);
        if (motion.ysp == 0 && Angles.feet(body.angle) == Direction.DOWN) {
            // A mover that knows no slopes gives only the speed across.
            motion.gsp = motion.xsp * Units.PIXEL / cos;
        } else {
            motion.gsp = (motion.xsp * cos + motion.ysp * Angles.sin(body.angle)) / Units.PIXEL;
        }
        if (body.angle == 0 && motion.ysp < 0) {
            body.grounded = false;
            body.support = Entity.NONE;
        }
    }

    /** Only a ball is low here. A body that another mover left crouching stands up, or rolls if it has no room. */
    private static void fitSize(Runner runner) {
        Body body = runner.body;
        Stance stance = body.stance;
        Stature size = runner.size;
        runner.motion.rollJump &= runner.isCurled() && !body.grounded;
        if (2 * body.halfHeight == (runner.isCurled() ? size.lowHeight() : size.height())) {
            return;
        }
        body.stance = Stance.ROLLING;
        body.resize(size.lowHeight());
        readPosition(body, runner.motion);
        if (stance != Stance.ROLLING) {
            runner.uncurl(Direction.UP);
            body.stance = runner.isCurled() || !body.grounded ? body.stance : stance;
        }
    }

    private static void standIfPlacedOnGround(Runner runner) {
        Sensors.Contact floor = runner.sensors.floor(Direction.DOWN, 0);
        if (floor.distance == 0) {
            runner.body.grounded = true;
            runner.body.angle = floor.angle;
            runner.body.support = floor.solid;
            runner.motion.gsp = 0;
            runner.motion.endJump();
        }
    }
}
