package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.Submerged;
import dev.hotcart.physics.api.provider.Mover;
import dev.hotcart.physics.api.provider.Provider;
import java.util.function.Function;

/** Momentum movement as a {@link Provider}. */
final class MomentumProvider implements Provider<MomentumMotion> {
    private final Feel feel;
    private final Step step;

    MomentumProvider(Feel feel, Function<World, Bounds> bounds) {
        this.feel = feel;
        this.step = new Step(feel, bounds);
    }

    @Override
    public MomentumMotion begin(World world, Entity entity) {
        MomentumMotion motion = new MomentumMotion();
        Body body = world.find(entity, Body.class);
        if (body != null) {
            follow(body, motion);
            motion.trail.fill(Units.whole(Units.position(body.x)));
        }
        return motion;
    }

    @Override
    public void fill(Gait gait) {
        feel.fill(gait);
    }

    @Override
    public void step(Mover mover, MomentumMotion motion) {
        step.run(mover, motion);
    }

    @Override
    public void pose(World world, Pose pose, Body body, MomentumMotion motion) {
        Animations.choose(pose, body, motion);
    }

    /** {@link Handover} reads the body at every step. It must only not think that it has just crossed a surface. */
    @Override
    public void takeOver(Mover mover, MomentumMotion motion) {
        motion.submerged = mover.world().has(mover.entity, Submerged.class);
    }

    /** Any push ends a spin dash. */
    @Override
    public void pushed(Body body, MomentumMotion motion, Impulse impulse) {
        follow(body, motion);
        motion.revving = false;
        if (impulse.vertical()) {
            motion.leaveFeet();
        }
    }

    @Override
    public void follow(Body body, MomentumMotion motion) {
        Handover.adoptVelocity(body, motion);
        motion.groundSpeed = Units.pixels(motion.gsp);
    }

    @Override
    public boolean attacks(String animation) {
        return Animations.isBall(animation);
    }
}
