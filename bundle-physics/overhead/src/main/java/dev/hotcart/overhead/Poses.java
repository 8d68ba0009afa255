package dev.hotcart.overhead;

import dev.hotcart.api.Link;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;

/** The last link of the {@link Pose} chain. Diagonals are drawn from the side. */
final class Poses implements Link<Pose> {
    private static final Tags SIDE = new Tags("idle", "walk", "crouch", "sneak");
    private static final Tags BACK = new Tags("idleUp", "walkUp", "crouchUp", "sneakUp");
    private static final Tags FRONT = new Tags("idleDown", "walkDown", "crouchDown", "sneakDown");

    /** Legs never cycle slower or faster than this, times their drawn speed. */
    private static final double SLOWEST = 0.5;

    private static final double FASTEST = 2;

    /** How fast legs cycle at the top speed, times their drawn speed. */
    private static final double BRISK = 1.3;

    private final Feel feel;

    private record Tags(String idle, String walk, String crouch, String sneak) {}

    Poses(Feel feel) {
        this.feel = feel;
    }

    @Override
    public void handle(World world, Pose pose, Next next) {
        OverheadMotion motion = world.find(pose.entity, OverheadMotion.class);
        Body body = motion == null ? null : world.find(pose.entity, Body.class);
        if (motion == null || body == null) {
            next.pass();
            return;
        }
        Tags tags = switch (motion.heading) {
            case UP -> BACK;
            case DOWN -> FRONT;
            default -> SIDE;
        };
        boolean low = body.stance == Stance.CROUCHING;
        double pace = Step.length(body.vx, body.vy) / feel.walkSpeed.getAsDouble();
        if (motion.sliding) {
            pose.animation = "skid";
        } else if (pace == 0) {
            pose.animation = low ? tags.crouch : tags.idle;
        } else {
            pose.animation = low ? tags.sneak : tags.walk;
            pose.speed = Math.max(SLOWEST, Math.min(FASTEST, pace * BRISK));
        }
    }
}
