package dev.hotcart.momentum;

import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.provider.Jumping;

/** Taking off, cutting the rise, and what a second press does. */
final class Jump {
    /** The least room overhead for a jump, in pixels. */
    private static final int HEADROOM = 6;

    /** The fastest rise of a body that is not in a jump of its own. */
    private static final int FASTEST_RISE = -0xFC0;

    /** How long the camera hangs back from an air move that sets a speed across, in ticks. */
    private static final int DASH_LAG_TICKS = 32;

    private final Runner runner;
    private final Dips dips;

    Jump(Runner runner, Dips dips) {
        this.runner = runner;
        this.dips = dips;
    }

    /** Returns whether the body jumped, which is all that it does in this tick. */
    boolean fromGround() {
        Direction head = Angles.feet(runner.body.angle + Angles.HALF);
        if (!runner.wishes.jumps
                || runner.sensors.ceiling(head).distance < HEADROOM
                || !jumping().mayTakeOff()) {
            return false;
        }
        boolean rolling = runner.isCurled();
        leap(jumping().speed(), dips.takeoffAngle());
        runner.motion.rollJump = rolling;
        runner.motion.committed = rolling;
        return true;
    }

    /** The first thing in an airborne tick. */
    void inAir() {
        MomentumMotion motion = runner.motion;
        int cut = -Units.speed(runner.gait().jumpCutSpeed);
        if (runner.wishes.jumps && jumping().mayTakeOff()) {
            motion.ysp = 0;
            leap(jumping().speed(), 0);
        } else if (!motion.jumping) {
            motion.ysp = Math.max(motion.ysp, FASTEST_RISE);
        } else if (motion.ysp < cut) {
            motion.ysp = runner.wishes.holdsJump ? motion.ysp : cut;
        } else if (runner.wishes.pressesJump && !motion.airMoveUsed) {
            pressAgain(motion);
        }
        DropDash.charge(runner);
        motion.coyoteTicks = Math.max(0, motion.coyoteTicks - 1);
    }

    /** Adds a speed, in pixels per tick, square to a surface. */
    void leap(double speed, int angle) {
        MomentumMotion motion = runner.motion;
        int force = Units.speed(speed);
        motion.xsp += (force * Angles.cos(angle - Angles.QUARTER)) >> Units.SHIFT;
        motion.ysp += (force * Angles.sin(angle - Angles.QUARTER)) >> Units.SHIFT;
        runner.fly();
        if (!runner.claim().stance) {
            runner.curl();
        }
        jumping().begin();
    }

    private Jumping jumping() {
        return runner.mover().jumping;
    }

    private void pressAgain(MomentumMotion motion) {
        motion.committed = false;
        int before = motion.xsp;
        Handover.write(runner.body, motion);
        if (!jumping().tryAirMove()) {
            DropDash.begin(runner);
            return;
        }
        Handover.readVelocity(runner.body, motion);
        if (motion.xsp != before) {
            motion.gsp = motion.xsp;
        }
        if (motion.xsp != before && motion.xsp != 0) {
            motion.trail.fill(Units.whole(motion.x));
            motion.trail.lag(DASH_LAG_TICKS);
        }
    }
}
