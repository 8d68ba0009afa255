package dev.hotcart.overhead;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.physics.api.Gait;
import java.util.List;

/** One tick of movement. The order of {@link #step} decides the feel. */
final class Step {
    static final String GROUNDED = "grounded";
    private static final String CROUCHING = "crouching";
    private static final List<String> PROVIDERS_STATES = List.of("", GROUNDED, CROUCHING, "airborne", "rolling");

    /** A slide is over below this many pixels a tick. */
    private static final double FOOTHOLD = 0.5;

    private final Feel feel;
    private final Claim claim = new Claim();
    private final Gait gait = new Gait();
    private final Stride stride = new Stride();
    private final Walls walls = new Walls();

    Step(Feel feel) {
        this.feel = feel;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    void step(World world, Entity entity, OverheadMotion motion, Body body) {
        if (!world.has(entity, Controls.class) || world.run(claim.of(entity)).motion) {
            motion.sliding = false;
            return;
        }
        Arrival.fit(body);
        world.run(feel.fill(gait, entity));
        world.run(stride.of(entity));

        if (!claim.stance) {
            body.stance = stride.sneaks ? Stance.CROUCHING : Stance.STANDING;
        }
        if (!claim.turning) {
            motion.heading = motion.heading.towards(stride.x, stride.y);
            body.facing = body.facing.towards(stride.x);
        }
        if (motion.sliding) {
            approach(body, 0, 0, feel.slideFriction.getAsDouble());
        } else {
            steer(body, claim.steering ? 0 : stride.x, claim.steering ? 0 : stride.y);
        }
        walls.slide(world, entity, body);
        if (!motion.sliding && !claim.steering) {
            double pace = Math.min(1, topSpeed(body));
            walls.roundCorner(world, entity, body, stride, feel.cornerCorrection.getAsInt(), pace);
        }
        motion.sliding &= length(body.vx, body.vy) > FOOTHOLD;
        body.grounded = !motion.sliding;
        updateState(world, entity, body);
    }

    private void steer(Body body, int x, int y) {
        if (x == 0 && y == 0) {
            approach(body, 0, 0, gait.friction);
        } else {
            double speed = topSpeed(body) / length(x, y);
            boolean against = x * body.vx + y * body.vy < 0;
            approach(body, x * speed, y * speed, against ? gait.braking : gait.acceleration);
        }
    }

    private double topSpeed(Body body) {
        return gait.topSpeed * (body.stance == Stance.CROUCHING ? feel.sneakSpeed.getAsDouble() : 1);
    }

    /** Changes the velocity as one vector, so that every direction feels the same. */
    private static void approach(Body body, double vx, double vy, double rate) {
        double gap = length(vx - body.vx, vy - body.vy);
        body.vx = gap <= rate ? vx : body.vx + (vx - body.vx) * rate / gap;
        body.vy = gap <= rate ? vy : body.vy + (vy - body.vy) * rate / gap;
    }

    /** Another bundle's state is left alone while the body is claimed. */
    private void updateState(World world, Entity entity, Body body) {
        String current = StateMachine.MOVEMENT.state(world, entity);
        String actual = body.stance == Stance.CROUCHING ? CROUCHING : GROUNDED;
        boolean claimed = claim.steering || claim.turning || claim.jumping || claim.stance;
        if (!current.equals(actual) && (!claimed || PROVIDERS_STATES.contains(current))) {
            StateMachine.MOVEMENT.request(world, entity, actual);
        }
    }
}
