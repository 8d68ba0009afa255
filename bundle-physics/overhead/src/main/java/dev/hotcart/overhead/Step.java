package dev.hotcart.overhead;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Mover;

/** One tick of movement. The order of {@link #run} decides the feel. */
final class Step {
    /** A slide is over below this many pixels a tick. */
    private static final double FOOTHOLD = 0.5;

    private final Feel feel;
    private final Stride stride = new Stride();
    private final Walls walls = new Walls();

    Step(Feel feel) {
        this.feel = feel;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    void run(Mover mover, OverheadMotion motion) {
        World world = mover.world();
        Body body = mover.body;
        Footprint.fit(body, mover.stances.size());
        world.run(stride.of(mover.entity));

        if (!mover.claim.stance) {
            body.stance = stride.sneaks ? Stance.CROUCHING : Stance.STANDING;
        }
        if (!mover.claim.turning) {
            motion.heading = motion.heading.towards(stride.x, stride.y);
        }
        mover.face(stride.x);
        boolean steers = !mover.countLock() && !mover.claim.steering;
        if (motion.sliding) {
            approach(body, 0, 0, feel.slideFriction.getAsDouble());
        } else {
            steer(body, mover.gait, steers ? stride.tiltX : 0, steers ? stride.tiltY : 0);
        }
        walls.slide(world, mover.entity, body);
        if (!motion.sliding && steers) {
            double pace = Math.min(1, topSpeed(body, mover.gait));
            walls.roundCorner(world, mover.entity, body, stride, feel.cornerCorrection.getAsInt(), pace);
        }
        motion.sliding &= length(body.vx, body.vy) > FOOTHOLD;
        body.grounded = !motion.sliding;
    }

    private void steer(Body body, Gait gait, double x, double y) {
        if (x == 0 && y == 0) {
            approach(body, 0, 0, gait.friction);
        } else {
            double speed = topSpeed(body, gait) / Math.max(1, length(x, y));
            boolean against = x * body.vx + y * body.vy < 0;
            approach(body, x * speed, y * speed, against ? gait.braking : gait.acceleration);
        }
    }

    private double topSpeed(Body body, Gait gait) {
        return gait.topSpeed * (body.stance == Stance.CROUCHING ? feel.sneakSpeed.getAsDouble() : 1);
    }

    /** Changes the velocity as one vector, so that every direction feels the same. */
    private static void approach(Body body, double vx, double vy, double rate) {
        double gap = length(vx - body.vx, vy - body.vy);
        body.vx = gap <= rate ? vx : body.vx + (vx - body.vx) * rate / gap;
        body.vy = gap <= rate ? vy : body.vy + (vy - body.vy) * rate / gap;
    }
}
