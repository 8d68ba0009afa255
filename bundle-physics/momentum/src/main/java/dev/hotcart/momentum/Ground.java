package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Gait;
import java.util.function.DoubleSupplier;

/** A tick on the ground, on foot or rolling: the speed along it, and the move that follows. */
final class Ground {
    /** Below this speed a body slips on slopes from this angle. */
    static final int SLIP_BELOW = 0x280;

    static final int SLIP_FROM = 0x18;

    /** The speed that braking through zero ends at, in the new direction. */
    private static final int TURNING_SPEED = 0x80;

    private static final int SKID_RIGHTWARD = 0x400;
    private static final int SKID_LEFTWARD = -0x301;

    /** The least pull that sets a standing body moving. */
    private static final int STICTION = 0x0D;

    private static final int ROLL_FROM = 0x100;
    private static final int UNCURL_BELOW = 0x80;
    private static final int FASTEST_ROLL_ACROSS = 0x1000;

    /** The speed at which a ball is sent on when it has no room to stand. */
    private static final int TUBE_SPEED = 0x400;

    private static final int SLIP_SPEED = 0x80;
    private static final int SLIP_LOCK_TICKS = 30;

    private final Runner runner;
    private final Footing footing;
    private final Dips dips;

    Ground(Runner runner, Footing footing, Dips dips) {
        this.runner = runner;
        this.footing = footing;
        this.dips = dips;
    }

    void travel(Bounds level) {
        MomentumMotion motion = runner.motion;
        boolean rolling = runner.isCurled();
        if (rolling) {
            runner.mover().stances.useDown();
            roll(motion);
        } else {
            run(motion);
        }
        motion.runAlong(runner.body.angle);
        if (rolling) {
            motion.xsp = Math.max(-FASTEST_ROLL_ACROSS, Math.min(FASTEST_ROLL_ACROSS, motion.xsp));
        }
        footing.meetWall();
        if (!rolling) {
            chooseStance(motion);
        }
        level.hold(runner);
        boolean wasUpright = runner.body.angle == 0;
        footing.move();
        dips.settle(wasUpright);
        slip(motion, runner.body.angle);
    }

    private void run(MomentumMotion motion) {
        int pull = pull(runner.feel.slopePull);
        if (motion.gsp != 0 || Math.abs(pull) >= STICTION) {
            motion.gsp += pull;
        }
        boolean wasSkidding = motion.skidding;
        motion.skidding = false;
        if (motion.lockTicks == 0 && runner.wishes.left) {
            steer(motion, Facing.LEFT, wasSkidding);
        }
        if (motion.lockTicks == 0 && runner.wishes.right) {
            steer(motion, Facing.RIGHT, wasSkidding);
        }
        if (!runner.wishes.steers()) {
            slow(motion, Units.speed(runner.gait().friction));
        }
    }

    private void steer(MomentumMotion motion, Facing way, boolean wasSkidding) {
        if (motion.gsp * way.sign() >= 0) {
            runner.face(way);
            motion.gsp = accelerate(motion.gsp, way, Units.speed(runner.gait().acceleration), runner.gait());
            return;
        }
        brake(motion, way, Units.speed(runner.gait().braking));
        boolean fast = motion.gsp >= SKID_RIGHTWARD || motion.gsp <= SKID_LEFTWARD;
        boolean skids = fast && Angles.within(runner.body.angle, 0xE0, 0x1F);
        motion.skidding = skids || wasSkidding;
        if (skids) {
            runner.face(way.opposite());
        }
        if (skids && !wasSkidding) {
            runner.located().kickUpDust("skid");
        }
    }

    /** Gains speed up to the top speed. A greater speed is kept. */
    static int accelerate(int speed, Facing way, int rate, Gait gait) {
        int along = speed * way.sign();
        return Math.max(along, Math.min(along + rate, Units.speed(gait.topSpeed))) * way.sign();
    }

    private void roll(MomentumMotion motion) {
        int pull = pull(runner.feel.rollSlopePull);
        boolean downhill = (pull >= 0) == (motion.gsp >= 0);
        motion.gsp += downhill ? pull : pull >> 2;
        if (motion.lockTicks == 0 && runner.wishes.left) {
            lean(motion, Facing.LEFT);
        }
        if (motion.lockTicks == 0 && runner.wishes.right) {
            lean(motion, Facing.RIGHT);
        }
        slow(motion, Units.speed(runner.gait().friction) >> 1);
        if (Math.abs(motion.gsp) < UNCURL_BELOW && !runner.claim().stance) {
            runner.uncurl(Direction.UP);
            if (runner.isCurled()) {
                rollOnThroughTube(motion);
            }
        }
    }

    /** It turns back from a dead end. */
    private void rollOnThroughTube(MomentumMotion motion) {
        Body body = runner.body;
        if (runner.sensors.wall(Angles.ahead(body.angle, body.facing.sign())).distance <= 0) {
            runner.face(body.facing.opposite());
        }
        motion.gsp = body.facing.sign() * TUBE_SPEED;
    }

    private void lean(MomentumMotion motion, Facing way) {
        if (motion.gsp * way.sign() >= 0) {
            runner.face(way);
        } else {
            brake(motion, way, Units.speed(runner.feel.rollBraking.getAsDouble()));
        }
    }

    /** Zero counts as a speed to the right, so only braking rightward turns round on reaching it exactly. */
    private static void brake(MomentumMotion motion, Facing way, int rate) {
        int speed = motion.gsp + way.sign() * rate;
        motion.gsp = (speed < 0) == (motion.gsp < 0) ? speed : way.sign() * TURNING_SPEED;
    }

    private static void slow(MomentumMotion motion, int rate) {
        motion.gsp = Integer.signum(motion.gsp) * Math.max(0, Math.abs(motion.gsp) - rate);
    }

    /** A ceiling does not pull. */
    private int pull(DoubleSupplier factor) {
        int angle = runner.body.angle;
        return Angles.within(angle, 0x60, 0x9F)
                ? 0
                : (Units.speed(factor.getAsDouble()) * Angles.sin(angle)) >> Units.SHIFT;
    }

    private void chooseStance(MomentumMotion motion) {
        Wishes wishes = runner.wishes;
        Body body = runner.body;
        boolean fast = Math.abs(motion.gsp) >= ROLL_FROM;
        if (wishes.rolls && fast && !wishes.steers()) {
            runner.mover().stances.useDown();
            runner.curl();
            runner.mover().sound("roll");
            return;
        }
        boolean settled = !fast && !wishes.steers() && (motion.gsp == 0 || body.support.equals(Entity.NONE));
        motion.poised = settled && wishes.winds;
        if (!runner.claim().stance) {
            body.stance = settled && wishes.crouches ? Stance.CROUCHING : Stance.STANDING;
        }
        if (body.stance == Stance.CROUCHING) {
            runner.mover().stances.useDown();
        }
        if (motion.gsp != 0 || !settled) {
            motion.gaze = 0;
        } else if (body.stance == Stance.CROUCHING) {
            motion.gaze = 1;
        } else {
            motion.gaze = wishes.looksUp ? -1 : 0;
        }
    }

    /** Too slow on a steep slope, a body loses its grip for a while, and on a sheer one falls off. */
    private void slip(MomentumMotion motion, int angle) {
        if (motion.lockTicks > 0) {
            motion.lockTicks--;
        } else if (Math.abs(motion.gsp) < SLIP_BELOW && Angles.within(angle, SLIP_FROM, 0xE7)) {
            motion.lockTicks = SLIP_LOCK_TICKS;
            if (Angles.within(angle, 0x30, 0xCF)) {
                runner.fly();
            } else {
                motion.gsp += angle < Angles.HALF ? SLIP_SPEED : -SLIP_SPEED;
            }
        }
    }
}
