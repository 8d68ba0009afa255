package dev.hotcart.climbing;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.CanJump;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.combat.api.AttackStance;
import java.util.function.DoubleSupplier;

/** The movement state around a {@link Climbable}: taking hold, leaping off and letting go. */
final class Climbing {

    private static final int CLEAR_TICKS = 14;
    private static final int JUMP_BUFFER = 6;

    private final String state;
    private final Climbable climbable;
    private final Leap leap;
    private final Claim claim = new Claim();
    private final CanJump canJump = new CanJump();
    private final Move move = new Move();

    private record Leap(DoubleSupplier up, DoubleSupplier across) {}

    private Climbing(String state, Climbable climbable, Leap leap) {
        this.state = state;
        this.climbable = climbable;
        this.leap = leap;
    }

    static void register(Registry registry) {
        registry.component(Climber.class);
        registry.trait(Player.KIND, Climber.class);
        registry.on("shakeOff", Impulse.class, (world, impulse) -> {
            Climber climber = world.find(impulse.entity(), Climber.class);
            if (climber != null && !climber.hold.equals(Entity.NONE)) {
                climber.pushed = true;
            }
        });
        Leap leap = new Leap(
                registry.tunable("leapUp", 5.0, 0, 16, "Upward speed of a jump from stairs or a rope, px/tick"),
                registry.tunable("leapAcross", 2.0, 0, 16, "Speed across of a jump from stairs or a rope, px/tick"));
        new Climbing(Movement.STAIRS, new Stairs(registry), leap).register(registry.ability("stairs"));
        new Climbing(Movement.ROPE, new Ropes(registry), leap).register(registry.ability("ropes"));
    }

    private void register(Parts ability) {
        ability.system("grab-" + state, Phase.CONTACT, Climber.class, Controls.class, this::grab)
                .first();
        // After the mover, so that the tick which hands the body back does not move it twice.
        StateMachine.MOVEMENT.whileIn(ability, state, Phase.MOVE, this::climb).last();
        ability.link(state, Claim.class, (world, question, next) -> {
                    if (isOn(world, question.entity)) {
                        question.takeMotion(state, Claim.HOLD);
                    }
                    next.pass();
                })
                .onlyWith(Climber.class);
        ability.link(state, AttackStance.class, (world, question, next) -> {
            if (isOn(world, question.entity)) {
                question.stance = state;
            } else {
                next.pass();
            }
        });
        ability.link(state, Pose.class, this::pose).onlyWith(Climber.class).after(Attack.PART);
    }

    private boolean isOn(World world, Entity entity) {
        return world.has(entity, Climber.class) && StateMachine.MOVEMENT.isIn(world, entity, state);
    }

    private void grab(World world, Entity entity, Climber climber, Controls controls) {
        if (controls.y() == 0 || world.tick() < climber.clearUntil) {
            return;
        }
        world.run(claim.of(entity));
        if (claim.motion || claim.steering) {
            return;
        }
        Body body = world.get(entity, Body.class);
        Entity hold = climbable.grab(world, entity, body, controls, climber);
        if (hold.equals(Entity.NONE)) {
            return;
        }
        climber.hold = hold;
        climber.pushed = false;
        body.stance = Stance.STANDING;
        body.resize(Stature.of(world, entity).height());
        body.vx = 0;
        body.vy = 0;
        leaveGround(body);
        StateMachine.MOVEMENT.request(world, entity, state);
    }

    private void climb(World world, Entity entity) {
        Climber climber = world.find(entity, Climber.class);
        if (climber == null) {
            return;
        }
        Body body = world.get(entity, Body.class);
        Controls controls = world.get(entity, Controls.class);
        world.run(claim.of(entity));
        if (climber.pushed || !claim.isOwnedBy(state) || !climbable.holds(world, entity, body, climber)) {
            letGo(world, entity, body, climber);
        } else if (!claim.jumping && leaps(world, entity, controls)) {
            leapOff(world, entity, body, climber, controls);
        } else if (claim.steering) {
            body.vx = 0;
            body.vy = 0;
        } else {
            step(world, entity, body, climber, controls);
        }
    }

    private void step(World world, Entity entity, Body body, Climber climber, Controls controls) {
        double fromX = body.x;
        double fromY = body.y;
        if (climbable.climb(world, entity, body, climber, controls.x(), controls.y())) {
            body.vx = body.x - fromX;
            body.vy = body.y - fromY;
            leaveGround(body);
            return;
        }
        body.vx = 0;
        body.vy = 0;
        body.grounded = true;
        world.service(Terrain.class).move(world, move.of(entity, 0, 0));
        letGo(world, entity, body, climber);
    }

    /** With down it is only a drop, which needs no ability to jump. */
    private boolean leaps(World world, Entity entity, Controls controls) {
        return controls.buffered(Actions.JUMP, JUMP_BUFFER) && (controls.y() > 0 || world.run(canJump.of(entity)).able);
    }

    private void leapOff(World world, Entity entity, Body body, Climber climber, Controls controls) {
        controls.spend(Actions.JUMP);
        climber.clearUntil = world.tick() + CLEAR_TICKS;
        letGo(world, entity, body, climber);
        world.emit(Impulse.setX(entity, controls.x() * leap.across().getAsDouble()));
        world.emit(Impulse.setY(entity, controls.y() > 0 ? 0 : -leap.up().getAsDouble()));
        world.emit(SoundCue.at("jump", body));
    }

    private static void letGo(World world, Entity entity, Body body, Climber climber) {
        climber.hold = Entity.NONE;
        StateMachine.MOVEMENT.request(world, entity, body.grounded ? Movement.GROUNDED : Movement.AIRBORNE);
    }

    private static void leaveGround(Body body) {
        body.grounded = false;
        body.support = Entity.NONE;
        body.angle = 0;
    }

    private void pose(World world, Pose pose, Link.Next next) {
        if (!isOn(world, pose.entity)) {
            next.pass();
            return;
        }
        Body body = world.get(pose.entity, Body.class);
        pose.animation = climbable.animation(world, body, world.get(pose.entity, Climber.class));
        pose.speed = body.vx == 0 && body.vy == 0 ? 0 : 1;
    }
}
