package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.MovementStates;
import java.util.function.Function;

/** One tick of movement. The state that a body starts the tick in picks the rules for all of it. */
final class Step {
    private final Runner runner;
    private final Function<World, Bounds> bounds;
    private final Move escape = new Move();
    private final Footing footing;
    private final Jump jump;
    private final SpinDash spinDash;
    private final Ground ground;
    private final Air air;

    Step(Feel feel, Function<World, Bounds> bounds) {
        this.bounds = bounds;
        runner = new Runner(feel);
        footing = new Footing(runner);
        jump = new Jump(runner);
        spinDash = new SpinDash(runner);
        ground = new Ground(runner, footing);
        air = new Air(runner, jump);
    }

    void moveAll(World world) {
        Store<Motion> movers = world.store(Motion.class);
        for (int i = 0; i < movers.size(); i++) {
            Entity entity = movers.entity(i);
            Body body = world.find(entity, Body.class);
            if (body != null && world.has(entity, Controls.class)) {
                move(world, entity, body, movers.at(i));
            }
        }
    }

    void move(World world, Entity entity, Body body, Motion motion) {
        if (motion.nextTick != world.tick()) {
            motion.forget();
        }
        if (!world.isFrozen(entity)) {
            runner.take(world, entity, body, motion);
            step(world, entity, body, motion);
        }
        motion.nextTick = world.tick() + 1;
    }

    private void step(World world, Entity entity, Body body, Motion motion) {
        Claim claim = world.run(runner.claim.of(entity));
        if (claim.motion) {
            motion.forget();
            Handover.adoptVelocity(body, motion);
            motion.groundSpeed = Units.pixels(motion.gsp);
            return;
        }
        world.run(runner.feel.fill(runner.gait, entity));
        world.run(runner.wishes.of(entity)).yieldTo(claim);
        String state = StateMachine.MOVEMENT.state(world, entity);
        if (state.equals(Blows.DEAD)) {
            Blows.fallAway(runner);
        } else {
            Handover.read(runner, footing);
            if (isFree(world)) {
                advance(bounds.apply(world), state.equals(Blows.HURT));
            }
        }
        Handover.write(body, motion);
        MovementStates.update(world, entity, body, claim.steering || claim.turning || claim.jumping || claim.stance);
    }

    private void advance(Bounds level, boolean hurt) {
        if (!runner.body.grounded) {
            runner.fly();
            if (hurt) {
                air.reel(level);
            } else {
                air.fly(level);
            }
        } else if (spinDash.takesTheTick()) {
            level.hold(runner.motion);
            footing.follow();
        } else if (!jump.fromGround()) {
            ground.travel(level);
        }
    }

    /** Sensors cannot find their way out from inside terrain, so the shared rule for that frees the body first. */
    private boolean isFree(World world) {
        if (!runner.sensors.isBuried()) {
            return true;
        }
        Handover.write(runner.body, runner.motion);
        world.service(Terrain.class).move(world, escape.of(runner.entity, 0, 0));
        Handover.readPosition(runner.body, runner.motion);
        runner.motion.stop();
        return !runner.sensors.isBuried();
    }
}
