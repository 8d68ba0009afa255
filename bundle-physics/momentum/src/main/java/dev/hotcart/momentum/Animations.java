package dev.hotcart.momentum;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.physics.api.provider.Poses;
import java.util.List;

/** Fits the usual poses to momentum's speeds and moves, and lets the animation that plays decide the hitbox. */
final class Animations {
    private static final String SPIN_DASH = "spinDash";
    private static final List<String> LOW = List.of(Poses.ROLL, SPIN_DASH, Poses.CROUCH, "attackCrouch");

    /** Speeds along the ground, in pixels per tick, at which the legs cycle as they were drawn. */
    private static final double WALK_PACE = 1.75;

    private static final double RUN_PACE = 3.5;

    /** The speed that counts as a full run, so that a walk becomes a run at {@link #RUN_PACE}. */
    private static final double FULL_RUN = 5;

    private static final double SLOWEST = 0.5;
    private static final double FASTEST = 2.5;

    /** The body stays upright on slopes up to this angle. */
    private static final int UPRIGHT = 0x14;

    private Animations() {}

    static void register(Registry registry) {
        registry.system("hitbox", Phase.SETTLE, MomentumMotion.class, Sprite.class, (world, entity, motion, sprite) -> {
                    Body body = world.get(entity, Body.class);
                    Stature size = Stature.of(world, entity);
                    body.duck =
                            2 * body.halfHeight - (LOW.contains(sprite.animation) ? size.lowHeight() : size.height());
                })
                .last()
                .after(PartNames.POSE);
        registry.want(Sheets.playerTags(
                "idle", "walk", "run", "skid", "jump", "fall", "crouch", "roll", SPIN_DASH, "push", "lookUp"));
    }

    static boolean isBall(String animation) {
        return animation.equals(Poses.ROLL) || animation.equals(SPIN_DASH);
    }

    static void choose(Pose pose, Body body, MomentumMotion motion) {
        if (motion.revving || DropDash.isCharged(motion)) {
            pose.animation = SPIN_DASH;
            return;
        }
        double speed = Math.abs(motion.groundSpeed);
        // A crouching body slides, and does not crawl.
        Poses.sideView(pose, body, motion, body.stance == Stance.CROUCHING ? 0 : speed / FULL_RUN, motion.gaze < 0);
        boolean runs = pose.animation.equals(Poses.RUN);
        if (pose.animation.equals(Poses.ROLL)) {
            pose.speed = Math.min(FASTEST, 1 + speed / (2 * RUN_PACE));
        } else if (runs || pose.animation.equals(Poses.WALK)) {
            pose.speed = Math.max(SLOWEST, Math.min(FASTEST, speed / (runs ? RUN_PACE : WALK_PACE)));
            pose.rotation = Angles.between(body.angle, 0) > UPRIGHT ? body.angle * 360.0 / Angles.TURN : 0;
        }
    }
}
