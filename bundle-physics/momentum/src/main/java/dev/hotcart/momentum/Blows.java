package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Recoil;

/** Knock-back and death. Basics decides when they happen and takes the controls; this says how the body flies. */
final class Blows {
    /** In pixels per tick. */
    private static final double DEATH_LEAP = -7;

    private Blows() {}

    static void register(Registry registry, Feel feel) {
        registry.link("recoil", Recoil.class, (world, recoil, next) -> {
                    if (world.has(recoil.entity, MomentumMotion.class)) {
                        shape(world, recoil, feel);
                    }
                    next.pass();
                })
                .first();
        StateMachine.MOVEMENT.onEnter(registry, Movement.HURT, (world, change) -> throwOff(world, change.entity()));
        registry.on("deathLeap", Died.class, Blows::leap);
    }

    /** Away from the source's centre, to the right on a tie, and for as long as it takes to land. */
    private static void shape(World world, Recoil recoil, Feel feel) {
        Body body = world.get(recoil.entity, Body.class);
        Body source = world.find(recoil.source, Body.class);
        Facing away = source == null
                ? body.facing.opposite()
                : Facing.RIGHT.towards(Math.floor(body.x) - Math.floor(source.x));
        recoil.vx = away.sign() * feel.knockBackSpeed.getAsDouble();
        recoil.vy = -feel.knockBackLift.getAsDouble();
        recoil.ticks = Integer.MAX_VALUE;
    }

    /** Whatever surface it was on, a ceiling too. */
    private static void throwOff(World world, Entity entity) {
        MomentumMotion motion = world.find(entity, MomentumMotion.class);
        Body body = world.find(entity, Body.class);
        if (motion == null || body == null) {
            return;
        }
        motion.forget();
        motion.gsp = 0;
        motion.groundSpeed = 0;
        body.grounded = false;
        body.support = Entity.NONE;
        body.angle = 0;
        body.stance = Stance.STANDING;
    }

    private static void leap(World world, Died died) {
        Entity entity = died.entity();
        if (world.has(entity, MomentumMotion.class) && !StateMachine.MOVEMENT.isIn(world, entity, Movement.DEAD)) {
            throwOff(world, entity);
            world.get(entity, Body.class).vy = DEATH_LEAP;
        }
    }

    /** The spell of safety that follows a blow starts to run out only on landing. */
    static void holdInvulnerability(Runner runner) {
        Health health = runner.world().find(runner.entity, Health.class);
        if (health != null && health.invulnerable > 0) {
            health.invulnerable++;
        }
    }

    /** The dead fall through everything. */
    static void fallAway(Runner runner) {
        MomentumMotion motion = runner.motion;
        Handover.readPosition(runner.body, motion);
        Handover.readVelocity(runner.body, motion);
        runner.fly();
        motion.y += motion.ysp;
        motion.ysp += Units.speed(runner.feel.gravity.getAsDouble());
    }
}
