package dev.hotcart.physics.api.provider;

import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;

/** The usual animations of a body that is seen from the side. */
public final class Poses {
    public static final String IDLE = "idle";
    public static final String LOOK_UP = "lookUp";
    public static final String WALK = "walk";
    public static final String RUN = "run";
    public static final String SKID = "skid";
    public static final String PUSH = "push";
    public static final String CROUCH = "crouch";
    public static final String SNEAK = "sneak";
    public static final String ROLL = "roll";
    public static final String JUMP = "jump";
    public static final String FALL = "fall";

    /** The pace from which a walk is a run. */
    private static final double RUN_FROM = 0.7;

    /** Legs never cycle slower or faster than this, times their drawn speed. */
    private static final double SLOWEST = 0.5;

    private static final double FASTEST = 2;

    private Poses() {}

    /**
     * Picks the animation and its speed. A body that has run off a slope runs on in the air until it is upright.
     *
     * @param pace the body's speed, where 1 is a full run
     */
    public static void sideView(Pose pose, Body body, Motion motion, double pace, boolean looksUp) {
        if (body.stance == Stance.ROLLING) {
            cycle(pose, ROLL, pace);
        } else if (body.stance == Stance.CROUCHING) {
            pose.animation = pace > 0 && body.grounded ? SNEAK : CROUCH;
        } else if (!body.grounded && body.angle == 0) {
            pose.animation = body.vy < 0 ? JUMP : FALL;
        } else if (motion.skidding) {
            pose.animation = SKID;
        } else if (motion.pushing) {
            pose.animation = PUSH;
        } else if (pace >= RUN_FROM) {
            cycle(pose, RUN, pace);
        } else if (pace > 0) {
            cycle(pose, WALK, pace / RUN_FROM);
        } else {
            pose.animation = looksUp ? LOOK_UP : IDLE;
        }
    }

    /** Plays an animation at some times its drawn speed, though never so slowly or quickly that it looks wrong. */
    public static void cycle(Pose pose, String animation, double speed) {
        pose.animation = animation;
        pose.speed = Math.max(SLOWEST, Math.min(FASTEST, speed));
    }
}
