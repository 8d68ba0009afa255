package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.provider.Mover;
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
        Dips dips = new Dips(runner);
        footing = new Footing(runner, dips);
        jump = new Jump(runner, dips);
        spinDash = new SpinDash(runner);
        ground = new Ground(runner, footing, dips);
        air = new Air(runner, jump, dips);
    }

    void run(Mover mover, MomentumMotion motion) {
        World world = mover.world();
        runner.take(mover, motion);
        String state = StateMachine.MOVEMENT.state(world, mover.entity);
        if (state.equals(Movement.DEAD)) {
            Blows.fallAway(runner);
        } else {
            Handover.read(runner, footing);
            if (isFree(world)) {
                advance(bounds.apply(world), state.equals(Movement.HURT));
            }
        }
        Handover.write(mover.body, motion);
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
            level.hold(runner);
            footing.follow();
        } else if (!jump.fromGround()) {
            ground.travel(level);
        }
    }

    /**
     * Sensors cannot find their way out from inside terrain, so the shared rule for that frees the body first. A solid
     * that it cannot be freed from is passed through.
     */
    private boolean isFree(World world) {
        Sensors sensors = runner.sensors;
        if (!sensors.isBuried()) {
            return true;
        }
        Body body = runner.body;
        boolean grounded = body.grounded;
        int angle = body.angle;
        Entity support = body.support;
        Handover.write(body, runner.motion);
        // The fraction of a pixel that feet are in the floor must not count as being buried in it.
        body.y = grounded ? Math.floor(body.bottom()) - body.halfHeight : body.y;
        world.service(Terrain.class).move(world, escape.of(runner.entity, 0, 0));
        Handover.readPosition(body, runner.motion);
        boolean walledIn = sensors.isWalledIn();
        if (walledIn || !sensors.isBuried()) {
            runner.motion.stop();
        } else {
            body.grounded = grounded;
            body.angle = angle;
            body.support = support;
        }
        return !walledIn;
    }
}
