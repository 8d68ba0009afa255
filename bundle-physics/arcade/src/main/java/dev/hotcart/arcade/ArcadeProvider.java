package dev.hotcart.arcade;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Mover;
import dev.hotcart.physics.api.provider.Poses;
import dev.hotcart.physics.api.provider.Provider;

/** Arcade movement as a {@link Provider}. */
final class ArcadeProvider implements Provider<ArcadeMotion> {
    private final Feel feel;
    private final Step step;

    ArcadeProvider(Feel feel) {
        this.feel = feel;
        this.step = new Step(feel);
    }

    @Override
    public ArcadeMotion begin(World world, Entity entity) {
        return new ArcadeMotion();
    }

    @Override
    public void fill(Gait gait) {
        feel.fill(gait);
    }

    @Override
    public void step(Mover mover, ArcadeMotion motion) {
        step.run(mover, motion);
    }

    @Override
    public void pose(World world, Pose pose, Body body, ArcadeMotion motion) {
        Controls controls = world.find(pose.entity, Controls.class);
        double pace = Math.abs(body.vx) / feel.runSpeed.getAsDouble();
        Poses.sideView(pose, body, motion, pace, controls != null && controls.y() < 0);
    }

    /** A speed that is set replaces the part that came from a platform too. */
    @Override
    public void pushed(Body body, ArcadeMotion motion, Impulse impulse) {
        if (!impulse.vertical() && impulse.mode() == Impulse.Mode.SET) {
            motion.drift = 0;
        }
    }
}
