package dev.hotcart.arcade;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Mover;

/** One tick of movement. The order of {@link #run} decides the feel. */
final class Step {
    /** Long enough to sink below a one-way slope while running down it. */
    private static final int DROP_TICKS = 4;

    /** The least speed at which turning round is a skid, times the top speed. */
    private static final double SKID_FROM = 0.7;

    /** A rise slower than this is rounding error, and the body is at the top of its arc. */
    private static final double STILL = 1e-9;

    private final Feel feel;
    private final Stride stride = new Stride();
    private final Move move = new Move();

    Step(Feel feel) {
        this.feel = feel;
    }

    void run(Mover mover, ArcadeMotion motion) {
        World world = mover.world();
        Body body = mover.body;
        noticeGround(world, body, motion);
        double floorSpeed = floorSpeed(world, body);
        boolean stood = body.grounded;
        world.run(stride.of(mover));

        if (mover.countLock() || mover.claim.steering) {
            stride.steering = 0;
        }
        changeStance(mover, body);
        steer(mover, body, motion);
        cutJump(body, motion, mover.controls);
        if (stride.dropsThrough) {
            drop(body, motion, mover.controls);
        } else if (stride.jumps) {
            jump(mover, motion, mover.jumping.speed() + motion.lift);
        } else {
            moveInAir(mover, motion);
        }
        boolean flew = !body.grounded;
        slide(mover, body, motion, fall(body, mover.gait));

        if (body.grounded && flew) {
            land(mover, body, motion);
        } else if (!body.grounded && stood) {
            leaveGround(body, motion, floorSpeed);
        } else if (!body.grounded && motion.coyoteTicks > 0) {
            motion.coyoteTicks--;
        }
        if (body.grounded) {
            body.vy = 0;
        }
    }

    /** Whatever has sent the body upwards has lifted it off the ground, with no coyote time. */
    private void noticeGround(World world, Body body, ArcadeMotion motion) {
        if (body.vy < 0) {
            body.grounded = false;
            motion.coyoteTicks = 0;
        }
        if (body.grounded) {
            Body floor = world.find(body.support, Body.class);
            motion.coyoteTicks = feel.coyoteTicks.getAsInt();
            motion.drift = 0;
            motion.lift = floor == null ? 0 : Math.max(0, -floor.vy);
        } else if (motion.coyoteTicks == 0) {
            motion.lift = 0;
        }
    }

    private void changeStance(Mover mover, Body body) {
        if (stride.rolls && body.stance != Stance.ROLLING && !mover.claim.stance) {
            double least = mover.gait.topSpeed * feel.rollSpeed.getAsDouble();
            body.vx = Math.copySign(Math.max(Math.abs(body.vx), least), body.vx);
            mover.kickUpDust("roll");
        }
        Stance otherwise = stride.crouches ? Stance.CROUCHING : Stance.STANDING;
        mover.stances.take(stride.rolls ? Stance.ROLLING : otherwise);
    }

    private void steer(Mover mover, Body body, ArcadeMotion motion) {
        Gait gait = mover.gait;
        int way = stride.steering;
        double speed = body.vx - motion.drift;
        double goal = way * gait.topSpeed * stride.effort;
        boolean rolling = body.grounded && body.stance == Stance.ROLLING;
        boolean against = way * speed < 0;
        mover.face(rolling ? speed : way);
        skid(mover, body, motion, against && body.grounded && body.stance == Stance.STANDING);

        if (rolling) {
            body.vx = approach(speed, 0, feel.rollFriction.getAsDouble() + (against ? gait.friction : 0));
        } else if (body.grounded) {
            double share = body.stance == Stance.CROUCHING ? feel.crawlSpeed.getAsDouble() : 1;
            body.vx = approach(speed, goal * share, rate(gait, way, speed));
        } else if (!mover.claim.steering) {
            double rate = rate(gait, way, speed) * feel.airControl.getAsDouble();
            body.vx = motion.drift + approach(speed, goal, rate);
        }
    }

    private double rate(Gait gait, int way, double speed) {
        if (way == 0) {
            return gait.friction;
        }
        if (way * speed < 0) {
            return gait.braking;
        }
        return Math.abs(speed) > gait.topSpeed ? feel.overspeedDrag.getAsDouble() : gait.acceleration;
    }

    private static void skid(Mover mover, Body body, ArcadeMotion motion, boolean braking) {
        if (braking && !motion.skidding && Math.abs(body.vx) >= mover.gait.topSpeed * SKID_FROM) {
            motion.skidding = true;
            mover.kickUpDust("skid");
        }
        motion.skidding &= braking;
    }

    /** It comes before the jump, so that a buffered press that is already over hops as high as the shortest tap. */
    private void cutJump(Body body, ArcadeMotion motion, Controls controls) {
        if (motion.cuttable && body.vy < 0 && !controls.held(Actions.JUMP)) {
            body.vy *= feel.jumpCut.getAsDouble();
            motion.cuttable = false;
        }
        motion.cuttable &= body.vy < 0;
    }

    private static void drop(Body body, ArcadeMotion motion, Controls controls) {
        controls.spend(Actions.JUMP);
        body.grounded = false;
        motion.coyoteTicks = 0;
        motion.dropTicks = DROP_TICKS;
    }

    private static void moveInAir(Mover mover, ArcadeMotion motion) {
        double before = mover.body.vx;
        if (mover.jumping.tryAirMove()) {
            motion.cuttable &= motion.jumping;
            motion.drift = mover.body.vx == before ? motion.drift : 0;
        }
    }

    private static void jump(Mover mover, ArcadeMotion motion, double speed) {
        mover.body.vy = -speed;
        mover.jumping.begin();
        motion.cuttable = true;
        mover.world().emit(new Burst("dust", mover.body.x, mover.body.bottom()));
    }

    /**
     * Applies gravity, and returns how far the body moves down. That is the exact arc, and the tick in which it turns
     * ends at its very top, so that a jump is as high as it was authored whatever its time.
     */
    private double fall(Body body, Gait gait) {
        double before = body.vy;
        if (before >= 0) {
            body.vy = approach(before, feel.fallLimit.getAsDouble(), gait.fallGravity);
        } else if (before + gait.gravity < -STILL || gait.gravity <= 0) {
            body.vy = before + gait.gravity;
        } else {
            body.vy = 0;
            return -before * before / (2 * gait.gravity);
        }
        return (before + body.vy) / 2;
    }

    private void slide(Mover mover, Body body, ArcadeMotion motion, double dy) {
        move.of(mover.entity, body.vx, dy);
        move.cornerCorrection = feel.cornerCorrection.getAsInt();
        move.dropsThrough = motion.dropTicks > 0;
        mover.terrain().move(mover.world(), move);

        motion.dropTicks = Math.max(0, motion.dropTicks - 1);
        motion.pushing = move.hitWall && body.grounded && stride.steering * body.vx > 0;
        if (move.hitWall) {
            body.vx = 0;
            motion.drift = 0;
        }
        if (move.hitCeiling) {
            body.vy = 0;
        }
    }

    private void land(Mover mover, Body body, ArcadeMotion motion) {
        // Speed that a platform gave is handed back, so that a jump on the spot ends on the spot.
        if (floorSpeed(mover.world(), body) * motion.drift > 0) {
            body.vx -= motion.drift;
        }
        motion.drift = 0;
        double bounce = mover.jumping.land(body.vy);
        if (bounce > 0) {
            jump(mover, motion, bounce);
        }
    }

    /** The platform has already carried the body in this tick, so its speed counts from the next. */
    private static void leaveGround(Body body, ArcadeMotion motion, double floorSpeed) {
        motion.drift = floorSpeed;
        body.vx += floorSpeed;
    }

    private static double floorSpeed(World world, Body body) {
        Body floor = body.grounded ? world.find(body.support, Body.class) : null;
        return floor == null ? 0 : floor.vx;
    }

    private static double approach(double value, double target, double rate) {
        return value < target ? Math.min(value + rate, target) : Math.max(value - rate, target);
    }
}
