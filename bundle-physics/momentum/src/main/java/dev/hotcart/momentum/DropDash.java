package dev.hotcart.momentum;

import dev.hotcart.basics.api.actor.Facing;

/** Winding up in a jump with a second press held, and shooting off on landing. */
final class DropDash {
    private static final int CHARGE_TICKS = 20;
    private static final int LAG_TICKS = 8;

    private DropDash() {}

    static void begin(Runner runner) {
        runner.motion.dropTicks = 1;
    }

    /** Counts a tick of holding on, or cancels. The count starts at one, so that zero can mean no dash. */
    static void charge(Runner runner) {
        MomentumMotion motion = runner.motion;
        if (!runner.wishes.dropDashes) {
            motion.dropTicks = 0;
        } else if (motion.dropTicks > 0 && !isCharged(motion) && ++motion.dropTicks > CHARGE_TICKS) {
            runner.mover().sound("drop-dash");
        }
    }

    static boolean isCharged(MomentumMotion motion) {
        return motion.dropTicks > CHARGE_TICKS;
    }

    /** Adds the dash to the ground speed of a landing. */
    static void release(Runner runner) {
        MomentumMotion motion = runner.motion;
        if (runner.wishes.steers()) {
            runner.face(runner.wishes.right ? Facing.RIGHT : Facing.LEFT);
        }
        int way = runner.body.facing.sign();
        int dash = Units.speed(runner.feel.dashSpeed.getAsDouble());
        if (motion.xsp * way >= 0) {
            motion.gsp = way * Math.min(way * (motion.gsp >> 2) + dash, dash + dash / 2);
        } else {
            motion.gsp = way * dash + (runner.body.angle == 0 ? 0 : motion.gsp >> 1);
        }
        runner.spendJump();
        runner.curl();
        motion.trail.stall(LAG_TICKS);
        SpinDash.announce(runner, "spin-dash");
    }
}
