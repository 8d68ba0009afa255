package dev.hotcart.agility;

import dev.hotcart.api.Entity;
import dev.hotcart.api.MapCrossed;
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
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** The ability {@code ledgeGrab}: catching a ledge in a fall, hanging from it, and climbing up, dropping or leaping. */
final class LedgeGrab {
    private static final String OWNER = "ledge";

    /** How far above or below the hands a ledge can be caught, or kept hold of as it moves, in pixels. */
    private static final int LEEWAY = 4;

    /** How long after letting go no ledge is caught. */
    private static final int CLEAR_TICKS = 20;

    /** How long steering away takes to let go, which leaves time to press jump as well. */
    private static final int LEAN_TICKS = 12;

    private final IntSupplier reach;
    private final IntSupplier climbTicks;
    private final DoubleSupplier leapUp;
    private final DoubleSupplier leapAcross;
    private final IntSupplier bufferTicks;
    private final Claim claim = new Claim();
    private final CanJump canJump = new CanJump();
    private final Viewpoint viewpoint = new Viewpoint();
    private final Move move = new Move();
    private final Ledge ledge = new Ledge();

    /** On a player who is on a ledge, or has just left one. */
    static final class LedgeHold {
        /** Where the ledge is: -1 for left and 1 for right. */
        int way;

        /** The solid that it belongs to, if any, which may move. */
        Entity solid = Entity.NONE;

        /** Whether a push has ended the hold. */
        boolean pushed;

        int leanTicks;
        int clearTicks = CLEAR_TICKS;

        /** What is left of the climb, in pixels: first up, and then across. */
        double up;

        double across;

        /** The speed of the climb, in pixels per tick. */
        double pace;
    }

    private LedgeGrab(Registry registry) {
        reach = registry.tunable("ledgeReach", 3, 2, 32, "How near a ledge must be to be caught, px");
        climbTicks = registry.tunable("ledgeClimbTicks", 16, 1, 600, "How long climbing onto a ledge takes, ticks");
        leapUp = registry.tunable("ledgeLeapUp", 5.0, 0, 64, "Upward speed of a jump away from a ledge, px/tick");
        leapAcross =
                registry.tunable("ledgeLeapAcross", 2.5, 0, 64, "Speed across of a jump away from a ledge, px/tick");
        bufferTicks = registry.tunable(
                "ledgeBufferTicks", 6, 0, Controls.LONGEST_BUFFER, "How early a jump on a ledge may be pressed, ticks");
    }

    static void register(Registry registry) {
        LedgeGrab grab = new LedgeGrab(registry);
        registry.component(LedgeHold.class);
        registry.on("forgetSolid", MapCrossed.class, (world, crossed) -> {
            LedgeHold hold = world.find(crossed.entity(), LedgeHold.class);
            if (hold != null) {
                hold.solid = Entity.NONE;
            }
        });

        Parts ability = registry.optionalAbility("ledgeGrab");
        ability.system("catchLedge", Phase.CONTACT, Player.class, Body.class, grab::reachOut)
                .before("touchWall");
        // After the provider, so that the tick which hands the body back does not move it twice.
        ability.system("holdLedge", Phase.MOVE, LedgeHold.class, Body.class, grab::hold)
                .last();
        ability.link("onLedge", Claim.class, (world, claim, next) -> {
                    if (isOn(world, claim.entity)) {
                        claim.takeMotion(OWNER, Claim.HOLD);
                    }
                    next.pass();
                })
                .onlyWith(LedgeHold.class);
        ability.on("pushOffLedge", Impulse.class, (world, impulse) -> {
            // It asks for no state, which would undo that of the blow that the push may be part of.
            if (isOn(world, impulse.entity())) {
                world.get(impulse.entity(), LedgeHold.class).pushed = true;
            }
        });
        MoveState.HANGING.pose(ability, 0);
        MoveState.CLAMBERING.pose(ability, 2);
    }

    private static boolean isOn(World world, Entity entity) {
        LedgeHold hold = world.find(entity, LedgeHold.class);
        return hold != null
                && !hold.pushed
                && (MoveState.HANGING.holds(world, entity) || MoveState.CLAMBERING.holds(world, entity));
    }

    private static void letGo(World world, Entity entity) {
        MoveState.HANGING.leave(world, entity);
        MoveState.CLAMBERING.leave(world, entity);
    }

    private void reachOut(World world, Entity entity, Player player, Body body) {
        Controls controls = world.get(entity, Controls.class);
        int way = controls.x();
        if (body.grounded || body.vy < 0 || way == 0 || controls.y() > 0 || world.has(entity, LedgeHold.class)) {
            return;
        }
        world.run(claim.of(entity));
        if (claim.motion || claim.steering || viewpoint.isOverhead(world)) {
            return;
        }
        Stature size = Stature.of(world, entity);
        double hands = body.bottom() - Ledge.handHeight(size);
        double fallen = Math.max(0, Math.min(body.vy, body.y - body.lastY));
        // Where not even a crouching body could get up, it is a crack and no ledge.
        if (!ledge.find(world, entity, body, way, reach.getAsInt(), hands - fallen - LEEWAY - 1, hands + LEEWAY)
                || ledge.liftFor(world, entity, body, way, size.lowHeight()) < 0) {
            return;
        }
        LedgeHold hold = world.add(entity, new LedgeHold());
        hold.way = way;
        body.facing = body.facing.towards(way);
        body.stance = Stance.STANDING;
        body.resize(size.height());
        body.vx = 0;
        body.vy = 0;
        body.angle = 0;
        settle(body, hold, size);
        MoveState.HANGING.enter(world, entity);
        world.emit(SoundCue.at("land", body));
    }

    private void settle(Body body, LedgeHold hold, Stature size) {
        hold.solid = ledge.solid;
        body.x = ledge.hangX(body, hold.way);
        body.y = ledge.y + Ledge.handHeight(size) - body.halfHeight;
    }

    private void hold(World world, Entity entity, LedgeHold hold, Body body) {
        if (!isOn(world, entity)) {
            letGo(world, entity);
            if (--hold.clearTicks <= 0 || body.grounded) {
                world.remove(entity, LedgeHold.class);
            }
            return;
        }
        if (!world.run(claim.of(entity)).isOwnedBy(OWNER) || viewpoint.isOverhead(world)) {
            letGo(world, entity);
            return;
        }
        Body carrier = world.find(hold.solid, Body.class);
        if (carrier != null && world.has(hold.solid, Solid.class)) {
            ride(world, entity, body, hold, carrier);
        }
        if (MoveState.CLAMBERING.holds(world, entity)) {
            clamber(world, entity, body, hold);
        } else if (keepsHold(world, entity, body, hold)) {
            choose(world, entity, body, hold);
        } else {
            letGo(world, entity);
        }
    }

    /** A solid that comes towards the body has pushed it already. */
    private void ride(World world, Entity entity, Body body, LedgeHold hold, Body carrier) {
        double dx = carrier.x - carrier.lastX - (body.x - body.lastX);
        double dy = carrier.y - carrier.lastY - (body.y - body.lastY);
        if (dx != 0 || dy != 0) {
            world.service(Terrain.class).shove(world, entity, hold.solid, dx, dy);
        }
    }

    /** The ledge is felt for again in each tick, since it may have opened, broken or moved. */
    private boolean keepsHold(World world, Entity entity, Body body, LedgeHold hold) {
        Stature size = Stature.of(world, entity);
        double hands = body.bottom() - Ledge.handHeight(size);
        boolean found = ledge.find(world, entity, body, hold.way, reach.getAsInt(), hands - LEEWAY - 1, hands + LEEWAY);
        if (found) {
            settle(body, hold, size);
        }
        return found;
    }

    private void choose(World world, Entity entity, Body body, LedgeHold hold) {
        Controls controls = world.get(entity, Controls.class);
        boolean away = controls.x() == -hold.way;
        boolean jumps = !claim.jumping && controls.buffered(Actions.JUMP, bufferTicks.getAsInt());
        hold.leanTicks = away ? hold.leanTicks + 1 : 0;
        if (claim.steering) {
            return;
        }
        if (jumps && away && world.run(canJump.of(entity)).able) {
            controls.spend(Actions.JUMP);
            body.facing = body.facing.towards(-hold.way);
            world.emit(Impulse.setX(entity, -hold.way * leapAcross.getAsDouble()));
            world.emit(Impulse.setY(entity, -leapUp.getAsDouble()));
            world.emit(SoundCue.at("jump", body));
        } else if (controls.y() > 0 || hold.leanTicks >= LEAN_TICKS) {
            letGo(world, entity);
        } else if (jumps || controls.y() < 0) {
            controls.spend(Actions.JUMP);
            startClimb(world, entity, body, hold);
        }
    }

    /** Under a low roof the body goes up crouching, and the provider stands it up when there is room. */
    private void startClimb(World world, Entity entity, Body body, LedgeHold hold) {
        Stature size = Stature.of(world, entity);
        int lift = ledge.liftFor(world, entity, body, hold.way, size.lowHeight());
        if (lift < 0) {
            return;
        }
        if (ledge.liftFor(world, entity, body, hold.way, size.height()) != lift) {
            body.stance = Stance.CROUCHING;
            body.resize(size.lowHeight());
        }
        hold.up = body.bottom() - ledge.y + lift;
        hold.across = 2 * body.halfWidth;
        hold.pace = (hold.up + hold.across) / climbTicks.getAsInt();
        MoveState.CLAMBERING.enter(world, entity);
    }

    /** Terrain moves the body all the way, so whatever has come in the way since ends the climb. */
    private void clamber(World world, Entity entity, Body body, LedgeHold hold) {
        double up = Math.min(hold.up, hold.pace);
        double across = Math.min(hold.across, hold.pace - up);
        hold.up -= up;
        hold.across -= across;
        Terrain terrain = world.service(Terrain.class);
        move.of(entity, 0, -up).followsSlopes = false;
        terrain.move(world, move);
        boolean stopped = move.hitCeiling;
        terrain.move(world, move.of(entity, hold.way * across, 0));
        if (stopped || move.hitWall || hold.across == 0) {
            // Moving as one that already stands finds the floor without a landing.
            body.grounded = hold.across == 0;
            terrain.move(world, move.of(entity, 0, 0));
            letGo(world, entity);
        } else {
            body.grounded = false;
            body.support = Entity.NONE;
            body.angle = 0;
        }
    }
}
