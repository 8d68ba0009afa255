package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Mover;
import dev.hotcart.physics.api.provider.Poses;
import dev.hotcart.physics.api.provider.Provider;

/** Overhead movement as a {@link Provider}. */
final class OverheadProvider implements Provider<OverheadMotion> {
    /** Diagonals are drawn from the side. */
    private static final Tags SIDE = new Tags(Poses.IDLE, Poses.WALK, Poses.CROUCH, Poses.SNEAK);

    private static final Tags BACK = new Tags("idleUp", "walkUp", "crouchUp", "sneakUp");
    private static final Tags FRONT = new Tags("idleDown", "walkDown", "crouchDown", "sneakDown");

    /** How fast legs cycle at the top speed, times their drawn speed. */
    private static final double BRISK = 1.3;

    private final Feel feel;
    private final Step step;

    private record Tags(String idle, String walk, String crouch, String sneak) {}

    OverheadProvider(Feel feel) {
        this.feel = feel;
        this.step = new Step(feel);
    }

    @Override
    public OverheadMotion begin(World world, Entity entity) {
        return new OverheadMotion();
    }

    @Override
    public void fill(Gait gait) {
        feel.fill(gait);
    }

    @Override
    public void step(Mover mover, OverheadMotion motion) {
        step.run(mover, motion);
    }

    @Override
    public void pose(World world, Pose pose, Body body, OverheadMotion motion) {
        Tags tags = switch (motion.heading) {
            case UP -> BACK;
            case DOWN -> FRONT;
            default -> SIDE;
        };
        boolean low = body.stance == Stance.CROUCHING;
        double pace = Step.length(body.vx, body.vy) / feel.walkSpeed.getAsDouble();
        if (motion.sliding) {
            pose.animation = Poses.SKID;
        } else if (pace == 0) {
            pose.animation = low ? tags.crouch : tags.idle;
        } else {
            Poses.cycle(pose, low ? tags.sneak : tags.walk, pace * BRISK);
        }
    }

    @Override
    public void takeOver(Mover mover, OverheadMotion motion) {
        Footprint.fit(mover.body, mover.stances.size());
        mover.body.grounded = true;
        motion.heading = Heading.of(mover.body.facing);
    }

    /** A pushed body slides. */
    @Override
    public void pushed(Body body, OverheadMotion motion, Impulse impulse) {
        motion.sliding |= impulse.speed() != 0;
        body.grounded = !motion.sliding;
    }

    @Override
    public String state(Body body) {
        return body.stance == Stance.CROUCHING ? Movement.CROUCHING : Movement.GROUNDED;
    }

    @Override
    public boolean attacks(String animation) {
        return false;
    }
}
