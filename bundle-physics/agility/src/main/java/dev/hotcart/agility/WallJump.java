package dev.hotcart.agility;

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
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.Jumped;
import dev.hotcart.physics.api.Takeoff;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/**
 * The ability {@code wallJump}: sliding down a wall, and kicking off it. The jump is the provider's own, so it is as
 * high and as easily cut short as any other.
 */
final class WallJump {
    /** A jump that is pressed this near the floor, in pixels, is meant for the floor. */
    private static final int FLOOR_CLEARANCE = 4;

    private static final int TICKS_PER_PUFF = 12;

    private final DoubleSupplier slideSpeed;
    private final DoubleSupplier slideBraking;
    private final DoubleSupplier kickSpeed;
    private final IntSupplier lockTicks;
    private final IntSupplier coyoteTicks;
    private final IntSupplier bufferTicks;
    private final IntSupplier reach;
    private final Claim claim = new Claim();
    private final Viewpoint viewpoint = new Viewpoint();
    private final CanJump canJump = new CanJump();
    private final Feeler feeler = new Feeler();

    /** On a player who is in the air by a wall, or just was. */
    static final class WallTouch {
        /** Where the wall is: -1 for left and 1 for right. */
        int side;

        /** For how many more ticks it can be jumped from. */
        int ticks;

        /** Whether the jump that is being made in this tick is from the wall. */
        boolean kicks;

        /** After a kick, the way that they are steered, and for how many more ticks. */
        int lockedWay;

        int lockTicks;
    }

    private WallJump(Registry registry) {
        slideSpeed =
                registry.tunable("wallSlideSpeed", 1.25, 0, 64, "Fastest fall while steering into a wall, px/tick");
        slideBraking = registry.tunable("wallSlideBraking", 1.0, 0.01, 64, "Loss of speed above that, px/tick²");
        kickSpeed = registry.tunable("wallJumpSpeed", 3.0, 0, 64, "Speed away from the wall of a wall jump, px/tick");
        lockTicks = registry.tunable("wallJumpLockTicks", 10, 0, 600, "How long a wall jump steers away, ticks");
        coyoteTicks =
                registry.tunable("wallCoyoteTicks", 6, 0, 600, "How long after leaving a wall a jump works, ticks");
        bufferTicks = registry.tunable(
                "wallBufferTicks", 6, 0, Controls.LONGEST_BUFFER, "How early a wall jump may be pressed, ticks");
        reach = registry.tunable("wallReach", 3, 2, 32, "How near a wall must be for a slide or a jump, px");
    }

    static void register(Registry registry) {
        WallJump walls = new WallJump(registry);
        registry.component(WallTouch.class);
        registry.on("forgetWall", Respawned.class, (world, event) -> world.remove(event.entity(), WallTouch.class));

        Parts ability = registry.optionalAbility("wallJump");
        ability.system("touchWall", Phase.CONTACT, Player.class, Body.class, walls::touch);
        ability.system("keepPress", Phase.THINK, WallTouch.class, Controls.class, walls::keepPress);
        ability.link("kickOff", Takeoff.class, WallJump::allow).last();
        ability.on("kickOff", Jumped.class, walls::kick);
        ability.link("steerFromWall", Intent.class, WallJump::steer);
        ability.link("wallSliding", Claim.class, (world, claim, next) -> {
                    claim.turning |= isSliding(world, claim.entity);
                    next.pass();
                })
                .onlyWith(WallTouch.class);
        ability.link("wallSliding", Gait.class, walls::drag).first();
        MoveState.SLIDING.pose(ability, 0);
    }

    private static boolean isSliding(World world, Entity entity) {
        return world.has(entity, WallTouch.class) && MoveState.SLIDING.holds(world, entity);
    }

    private void touch(World world, Entity entity, Player player, Body body) {
        if (Feeler.isInNextMap(world, body.x, body.y)) {
            return;
        }
        world.run(claim.of(entity));
        if (body.grounded || claim.motion || !claim.owner.isEmpty() || viewpoint.isOverhead(world)) {
            stopSliding(world, entity);
            world.remove(entity, WallTouch.class);
            return;
        }
        int steering = claim.steering ? 0 : world.get(entity, Controls.class).x();
        int side = findWall(world, entity, body, steering == 0 ? body.facing.sign() : steering);
        remember(world, entity, body, side);
        if (side != 0 && side == steering && body.vy >= 0) {
            slide(world, entity, body, side);
        } else {
            stopSliding(world, entity);
        }
    }

    private int findWall(World world, Entity entity, Body body, int likely) {
        if (feeler.isAtWall(world, entity, body, likely, reach.getAsInt())) {
            return likely;
        }
        return feeler.isAtWall(world, entity, body, -likely, reach.getAsInt()) ? -likely : 0;
    }

    private void remember(World world, Entity entity, Body body, int side) {
        WallTouch wall = world.find(entity, WallTouch.class);
        if (wall == null && side == 0) {
            return;
        }
        wall = wall == null ? world.add(entity, new WallTouch()) : wall;
        wall.kicks = false;
        wall.ticks = Math.max(0, wall.ticks - 1);
        wall.lockTicks = Math.max(0, wall.lockTicks - 1);
        if (side != 0 && isAboutToLand(world, entity, body)) {
            wall.ticks = 0;
        } else if (side != 0 && (wall.lockTicks == 0 || side == wall.lockedWay)) {
            wall.side = side;
            wall.ticks = coyoteTicks.getAsInt() + 1;
        } else if (side == 0 && wall.ticks == 0 && wall.lockTicks == 0) {
            world.remove(entity, WallTouch.class);
        }
    }

    private boolean isAboutToLand(World world, Entity entity, Body body) {
        double feet = body.bottom();
        return body.vy >= 0
                && !Double.isNaN(feeler.floor(world, entity, body, body.x, feet - 1, feet + FLOOR_CLEARANCE));
    }

    private void slide(World world, Entity entity, Body body, int side) {
        if (body.vy > slideSpeed.getAsDouble()) {
            body.vy = Math.max(slideSpeed.getAsDouble(), body.vy - slideBraking.getAsDouble());
        }
        body.facing = body.facing.towards(side);
        if (isSliding(world, entity) && StateMachine.MOVEMENT.ticks(world, entity) % TICKS_PER_PUFF == 1) {
            world.emit(new Burst("dust", body.x + side * body.halfWidth, body.y));
        }
        MoveState.SLIDING.enter(world, entity);
    }

    private static void stopSliding(World world, Entity entity) {
        if (isSliding(world, entity)) {
            MoveState.SLIDING.leave(world, entity);
        }
    }

    private void drag(World world, Gait gait, Link.Next next) {
        next.pass();
        if (isSliding(world, gait.entity)) {
            double room = slideSpeed.getAsDouble() - world.get(gait.entity, Body.class).vy;
            gait.fallGravity = Math.max(0, Math.min(gait.fallGravity, room));
        }
    }

    /** A provider need not buffer its jumps, so a press from just before the wall is put to it afresh. */
    private void keepPress(World world, Entity entity, WallTouch wall, Controls controls) {
        if (wall.ticks > 0 && !world.run(claim.of(entity)).jumping && world.run(canJump.of(entity)).able) {
            controls.renew(Actions.JUMP, bufferTicks.getAsInt());
        }
    }

    /** It is last, so a jump from the ground comes before it, and one that is counted, such as a double jump, after. */
    private static void allow(World world, Takeoff takeoff, Link.Next next) {
        next.pass();
        WallTouch wall = world.find(takeoff.entity, WallTouch.class);
        if (!takeoff.allowed && wall != null && wall.ticks > 0) {
            takeoff.allowed = true;
            wall.kicks = true;
        }
    }

    private void kick(World world, Jumped jumped) {
        Entity entity = jumped.entity();
        WallTouch wall = world.find(entity, WallTouch.class);
        if (wall == null || !wall.kicks) {
            return;
        }
        wall.kicks = false;
        wall.ticks = 0;
        wall.lockedWay = -wall.side;
        // This tick's count is still to come.
        wall.lockTicks = lockTicks.getAsInt() + 1;
        Body body = world.get(entity, Body.class);
        body.facing = body.facing.towards(wall.lockedWay);
        world.emit(Impulse.setX(entity, wall.lockedWay * kickSpeed.getAsDouble()));
    }

    /** It steers in the player's place, and claims nothing, so that they can still dash or catch the wall opposite. */
    private static void steer(World world, Intent intent, Link.Next next) {
        WallTouch wall = world.find(intent.entity, WallTouch.class);
        if (wall != null && wall.lockTicks > 0) {
            intent.release(wall.lockedWay < 0 ? Actions.RIGHT : Actions.LEFT);
            intent.hold(wall.lockedWay < 0 ? Actions.LEFT : Actions.RIGHT);
        }
        next.pass();
    }
}
