package dev.hotcart.agility;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.Jumped;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The ability {@code dash}: a short burst across, with no gravity or friction. The provider still moves the body, so a
 * dash follows slopes, pushes crates and stops at walls as a run does.
 */
final class Dash {
    /** A game or an add-on may have a {@code dash} of its own, which the bare name would mean. */
    private static final String ACTION = "agility:dash";

    private static final int TURN = 256;
    private static final int TICKS_PER_PUFF = 3;

    private final DoubleSupplier speed;
    private final IntSupplier ticks;
    private final DoubleSupplier endSpeed;
    private final IntSupplier restTicks;
    private final IntSupplier airDashes;
    private final IntSupplier bufferTicks;
    private final Claim claim = new Claim();
    private final Viewpoint viewpoint = new Viewpoint();

    /** On a player from the start of a dash until they have rested and landed. */
    static final class DashEffort {
        /** -1 for left, 1 for right, and 0 once it has been interrupted. */
        int way;

        /** The speed that way before the dash, which is not lost by it. */
        double speedBefore;

        int restTicks;
        int madeInAir;
    }

    private Dash(Registry registry) {
        speed = registry.tunable("dashSpeed", 6.0, 0.1, 64, "Speed of a dash, px/tick");
        ticks = registry.tunable("dashTicks", 12, 1, 600, "How long a dash lasts, ticks");
        endSpeed = registry.tunable("dashEndSpeed", 2.5, 0, 64, "Speed that a dash leaves, px/tick");
        restTicks = registry.tunable("dashRestTicks", 15, 0, 600, "Time from the end of a dash to the next, ticks");
        airDashes = registry.tunable("airDashes", 1, 0, 99, "How many dashes can be made in the air before landing");
        bufferTicks = registry.tunable(
                "dashBufferTicks", 6, 0, Controls.LONGEST_BUFFER, "How early a dash may be pressed, ticks");
    }

    static void register(Registry registry) {
        Dash dash = new Dash(registry);
        registry.action("dash", Button.B, Button.R, Button.PAD_RIGHT_THUMB);
        registry.secondKeys("dash", Button.SEMICOLON);
        registry.component(DashEffort.class);
        registry.on("refreshDash", Respawned.class, (world, event) -> world.remove(event.entity(), DashEffort.class));

        Parts ability = registry.optionalAbility("dash");
        ability.system("dash", Phase.THINK, Player.class, Body.class, dash::think);
        ability.link("dashing", Claim.class, (world, claim, next) -> {
                    boolean dashing = isDashing(world, claim.entity);
                    claim.steering |= dashing;
                    claim.turning |= dashing;
                    next.pass();
                })
                .onlyWith(DashEffort.class);
        ability.link("dashing", Gait.class, Dash::glide).first();
        ability.on("jumpOutOfDash", Jumped.class, (world, jumped) -> interrupt(world, jumped.entity()));
        ability.on("pushOutOfDash", Impulse.class, (world, impulse) -> interrupt(world, impulse.entity()));
        MoveState.DASHING.pose(ability, 2);
    }

    private static boolean isDashing(World world, Entity entity) {
        DashEffort effort = world.find(entity, DashEffort.class);
        return effort != null && effort.way != 0 && MoveState.DASHING.holds(world, entity);
    }

    /** It asks for no state, which would undo that of the blow that the push may be part of. */
    private static void interrupt(World world, Entity entity) {
        if (isDashing(world, entity)) {
            world.get(entity, DashEffort.class).way = 0;
        }
    }

    private static void glide(World world, Gait gait, Link.Next next) {
        next.pass();
        if (isDashing(world, gait.entity)) {
            gait.friction = 0;
            gait.gravity = 0;
            gait.fallGravity = 0;
        }
    }

    private void think(World world, Entity entity, Player player, Body body) {
        DashEffort effort = world.find(entity, DashEffort.class);
        if (effort != null && MoveState.DASHING.holds(world, entity)) {
            carryOn(world, entity, body, effort);
            return;
        }
        world.run(claim.of(entity));
        if (effort != null) {
            effort.restTicks = Math.max(0, effort.restTicks - 1);
            // A rope or a ledge is as good as the ground.
            effort.madeInAir = body.grounded || claim.motion ? 0 : effort.madeInAir;
        }
        Controls controls = world.get(entity, Controls.class);
        if (controls.buffered(ACTION, bufferTicks.getAsInt()) && isAble(world, body, effort)) {
            controls.spend(ACTION);
            start(world, entity, body, effort == null ? world.add(entity, new DashEffort()) : effort);
        } else if (effort != null && effort.restTicks == 0 && effort.madeInAir == 0) {
            world.remove(entity, DashEffort.class);
        }
    }

    private boolean isAble(World world, Body body, @Nullable DashEffort effort) {
        return !claim.motion
                && !claim.steering
                && (effort == null || effort.restTicks == 0)
                && (body.grounded || (effort == null ? 0 : effort.madeInAir) < airDashes.getAsInt())
                && !isOnWall(body)
                && !viewpoint.isOverhead(world);
    }

    /** As in a loop, where across is not the way that the body runs. */
    private static boolean isOnWall(Body body) {
        return body.grounded && Math.min(body.angle, TURN - body.angle) > Move.STEEPEST_SLOPE;
    }

    /** The pushes come before the state, so that they do not interrupt it. */
    private void start(World world, Entity entity, Body body, DashEffort effort) {
        if (MoveState.SLIDING.holds(world, entity)) {
            body.facing = body.facing.opposite();
        } else if (!claim.turning) {
            body.facing = body.facing.towards(world.get(entity, Controls.class).x());
        }
        effort.way = body.facing.sign();
        effort.speedBefore = effort.way * body.vx;
        effort.restTicks = restTicks.getAsInt();
        if (!body.grounded) {
            effort.madeInAir++;
            world.emit(Impulse.setY(entity, 0));
        }
        world.emit(Impulse.setX(entity, effort.way * Math.max(speed.getAsDouble(), effort.speedBefore)));
        MoveState.DASHING.enter(world, entity);
        world.emit(SoundCue.at("dash-off", body));
    }

    private void carryOn(World world, Entity entity, Body body, DashEffort effort) {
        int age = StateMachine.MOVEMENT.ticks(world, entity);
        double along = effort.way * body.vx;
        if (along <= 0 || isOnWall(body) || viewpoint.isOverhead(world)) {
            MoveState.DASHING.leave(world, entity);
        } else if (age >= ticks.getAsInt()) {
            double left = Math.min(along, Math.max(endSpeed.getAsDouble(), effort.speedBefore));
            MoveState.DASHING.leave(world, entity);
            // Slowing along the same line keeps a body on its slope, which a push across would not.
            body.vy *= left / along;
            body.vx = effort.way * left;
        } else if (age % TICKS_PER_PUFF == 1) {
            world.emit(new Burst("dust", body.x - effort.way * body.halfWidth, body.bottom()));
        }
    }
}
