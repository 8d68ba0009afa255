package dev.hotcart.momentum;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.physics.api.Attacking;
import java.util.List;

/** Picks the animation for how the body moves, and lets the one that plays decide the hitbox and the attack. */
final class Poses {
    private static final List<String> BALL = List.of("roll", "spinDash");
    private static final List<String> LOW = List.of("roll", "spinDash", "crouch", "attackCrouch");

    /** Speeds along the ground, in pixels per tick, at which the legs cycle as they were drawn. */
    private static final double WALK_PACE = 1.75;

    private static final double RUN_PACE = 3.5;

    private static final double SLOWEST = 0.5;
    private static final double FASTEST = 2.5;

    /** The body stays upright on slopes up to this angle. */
    private static final int UPRIGHT = 0x14;

    private Poses() {}

    static void register(Registry registry) {
        registry.link("pose", Pose.class, (world, pose, next) -> {
                    Motion motion = world.find(pose.entity, Motion.class);
                    if (motion == null) {
                        next.pass();
                    } else {
                        choose(pose, world.get(pose.entity, Body.class), motion);
                    }
                })
                .last();
        registry.link("ball", Attacking.class, (world, question, next) -> {
            Sprite sprite = world.find(question.entity, Sprite.class);
            question.attacking |=
                    sprite != null && BALL.contains(sprite.animation) && world.has(question.entity, Motion.class);
            next.pass();
        });
        registry.system("hitbox", Phase.SETTLE, Motion.class, Sprite.class, (world, entity, motion, sprite) -> {
                    Body body = world.get(entity, Body.class);
                    body.duck =
                            2 * body.halfHeight - (LOW.contains(sprite.animation) ? Player.LOW_HEIGHT : Player.HEIGHT);
                })
                .last()
                .after("basics.pose");
        registry.want(Sheets.playerTags(
                "idle", "walk", "run", "skid", "jump", "fall", "crouch", "roll", "spinDash", "push", "lookUp"));
    }

    private static void choose(Pose pose, Body body, Motion motion) {
        double speed = Math.abs(motion.groundSpeed);
        if (motion.revving || DropDash.isCharged(motion)) {
            pose.animation = "spinDash";
        } else if (body.stance == Stance.ROLLING) {
            cycle(pose, "roll", 1 + speed / (2 * RUN_PACE));
        } else if (body.stance == Stance.CROUCHING) {
            pose.animation = "crouch";
        } else if (!body.grounded && body.angle == 0) {
            pose.animation = body.vy < 0 ? "jump" : "fall";
        } else if (motion.skidding) {
            pose.animation = "skid";
        } else if (motion.pushing) {
            pose.animation = "push";
        } else if (speed == 0) {
            pose.animation = motion.gaze < 0 ? "lookUp" : "idle";
        } else {
            boolean runs = speed >= RUN_PACE;
            cycle(pose, runs ? "run" : "walk", speed / (runs ? RUN_PACE : WALK_PACE));
            pose.rotation = Angles.between(body.angle, 0) > UPRIGHT ? body.angle * 360.0 / Angles.TURN : 0;
        }
    }

    private static void cycle(Pose pose, String animation, double speed) {
        pose.animation = animation;
        pose.speed = Math.max(SLOWEST, Math.min(FASTEST, speed));
    }
}
