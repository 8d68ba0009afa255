package dev.hotcart.arcade;

import dev.hotcart.api.Link;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;

/** The last link of the {@link Pose} chain: the animation for how the body moves. */
final class Poses implements Link<Pose> {
    /** The pace, as a share of the top speed, from which a walk is a run. */
    private static final double RUN_FROM = 0.7;

    /** Legs never cycle slower or faster than this, times their drawn speed. */
    private static final double SLOWEST = 0.5;

    private static final double FASTEST = 2;

    private final Feel feel;

    Poses(Feel feel) {
        this.feel = feel;
    }

    @Override
    public void handle(World world, Pose pose, Next next) {
        ArcadeMotion motion = world.find(pose.entity, ArcadeMotion.class);
        Body body = motion == null ? null : world.find(pose.entity, Body.class);
        if (motion == null || body == null) {
            next.pass();
            return;
        }
        double pace = Math.abs(body.vx) / feel.runSpeed.getAsDouble();
        if (body.stance == Stance.ROLLING) {
            cycle(pose, "roll", pace);
        } else if (body.stance == Stance.CROUCHING) {
            pose.animation = pace > 0 && body.grounded ? "sneak" : "crouch";
        } else if (!body.grounded) {
            pose.animation = body.vy < 0 ? "jump" : "fall";
        } else if (motion.skidding) {
            pose.animation = "skid";
        } else if (motion.pushing) {
            pose.animation = "push";
        } else if (pace >= RUN_FROM) {
            cycle(pose, "run", pace);
        } else if (pace > 0) {
            cycle(pose, "walk", pace / RUN_FROM);
        } else {
            Controls controls = world.find(pose.entity, Controls.class);
            pose.animation = controls != null && controls.y() < 0 ? "lookUp" : "idle";
        }
    }

    private static void cycle(Pose pose, String animation, double speed) {
        pose.animation = animation;
        pose.speed = Math.max(SLOWEST, Math.min(FASTEST, speed));
    }
}
