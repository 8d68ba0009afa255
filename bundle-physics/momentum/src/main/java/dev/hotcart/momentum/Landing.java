package dev.hotcart.momentum;

import dev.hotcart.basics.api.terrain.Direction;

/** Turns the velocity of a body that meets a surface into a speed along it. */
final class Landing {
    private static final int FASTEST = 0xFC0;

    private Landing() {}

    static void convert(MomentumMotion motion, Direction heading, int angle) {
        if (heading.x() != 0 || (heading == Direction.DOWN && Angles.within(angle, 0xF0, 0x0F))) {
            motion.gsp = motion.xsp;
            motion.ysp = 0;
            return;
        }
        if (heading == Direction.DOWN && Angles.within(angle, 0xE0, 0x1F)) {
            motion.ysp >>= 1;
        } else if (heading == Direction.DOWN) {
            motion.xsp = 0;
            motion.ysp = Math.min(motion.ysp, FASTEST);
        }
        motion.gsp = angle < Angles.HALF ? motion.ysp : -motion.ysp;
    }
}
