package dev.hotcart.momentum;

import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.signal.Noise;

/** Winding up on the spot with down held, and shooting off when it is let go. */
final class SpinDash {
    /** What each press adds to the charge, and the most that it holds. */
    private static final int REV = 0x200;

    private static final int FULL_CHARGE = 0x800;
    private static final int DECAY_SHIFT = 5;

    /** How far it is heard, in pixels. */
    private static final double NOISE_RANGE = 160;

    private static final int LONGEST_LAG_TICKS = 32;

    private final Runner runner;

    SpinDash(Runner runner) {
        this.runner = runner;
    }

    /** Starts, winds or releases a dash, and returns whether it did any of those. */
    boolean takesTheTick() {
        MomentumMotion motion = runner.motion;
        Wishes wishes = runner.wishes;
        if (!wishes.spinDashes || runner.isCurled() || !(motion.revving || (motion.poised && wishes.revs))) {
            motion.revving = false;
            return false;
        }
        if (!motion.revving) {
            motion.leaveFeet();
            motion.revving = true;
            runner.body.stance = Stance.CROUCHING;
            rev();
        } else if (wishes.winds) {
            wind(motion);
        } else {
            release(motion);
        }
        return true;
    }

    private void wind(MomentumMotion motion) {
        motion.charge -= motion.charge >> DECAY_SHIFT;
        if (runner.wishes.revs) {
            motion.charge = Math.min(motion.charge + REV, FULL_CHARGE);
            rev();
        }
    }

    private void rev() {
        runner.spendJump();
        announce(runner, "spin-rev");
    }

    /** Each of the eight notches of charge adds a sixteenth of the least speed. */
    private void release(MomentumMotion motion) {
        int notches = motion.charge >> Units.SHIFT;
        int least = Units.speed(runner.feel.dashSpeed.getAsDouble());
        runner.curl();
        motion.gsp = runner.body.facing.sign() * (least + notches * least / 16);
        motion.trail.lag(LONGEST_LAG_TICKS - notches);
        announce(runner, "spin-dash");
    }

    /** Makes the din of a dash, for the player and for whoever else listens. */
    static void announce(Runner runner, String cue) {
        runner.located().kickUpDust(cue);
        runner.world().emit(new Noise(runner.entity, "spin-dash", runner.body.x, runner.body.y, NOISE_RANGE));
    }
}
