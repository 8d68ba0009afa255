package dev.hotcart.arcade;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.AirMove;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.Jumped;
import dev.hotcart.physics.api.MovementStates;

/** One tick of movement. The order of {@link #step} decides the feel. */
final class Step {
    /** Long enough to sink below a one-way slope while running down it. */
    private static final int DROP_TICKS = 4;

    /** The slowest landing that is heard and raises dust, in pixels per tick. */
    private static final double HARD_LANDING = 2;

    /** The least speed at which turning round is a skid, times the top speed. */
    private static final double SKID_FROM = 0.7;

    /** A rise slower than this is rounding error, and the body is at the top of its arc. */
    private static final double STILL = 1e-9;

    private final Feel feel;
    private final Stride stride = new Stride();
    private final Claim claim = stride.claim;
    private final Gait gait = stride.gait;
    private final AirMove airMove = new AirMove();
    private final Move move = new Move();
    private final Room room = new Room();

    Step(Feel feel) {
        this.feel = feel;
    }

    void moveAll(World world) {
        Store<ArcadeMotion> movers = world.store(ArcadeMotion.class);
        for (int i = 0; i < movers.size(); i++) {
            Entity entity = movers.entity(i);
            ArcadeMotion motion = movers.at(i);
            Body body = world.find(entity, Body.class);
            Controls controls = world.find(entity, Controls.class);
            if (body == null || controls == null) {
                continue;
            }
            if (motion.nextTick != world.tick()) {
                takeOver(body, motion);
            }
            motion.nextTick = world.tick() + 1;
            if (!world.isFrozen(entity)) {
                step(world, entity, body, motion, controls);
            }
        }
    }

    private void step(World world, Entity entity, Body body, ArcadeMotion motion, Controls controls) {
        if (world.run(claim.of(entity)).motion) {
            motion.forget();
            return;
        }
        world.run(feel.fill(gait, entity));
        noticeGround(world, body, motion);
        double floorSpeed = floorSpeed(world, body);
        boolean stood = body.grounded;
        world.run(stride.of(entity));

        obeyLock(body, motion);
        changeStance(world, entity, body);
        steer(world, body, motion);
        cutJump(body, motion, controls);
        if (stride.dropsThrough) {
            drop(body, motion, controls);
        } else if (stride.jumps) {
            controls.spend(Actions.JUMP);
            jump(world, entity, body, motion, gait.jumpSpeed * stride.jumpStrength + motion.lift);
        } else if (stride.triesAirMove && motion.hasAirMove) {
            moveInAir(world, entity, body, motion, controls);
        }
        boolean flew = !body.grounded;
        slide(world, entity, body, motion, fall(body));

        if (body.grounded && flew) {
            land(world, entity, body, motion);
        } else if (!body.grounded && stood) {
            leaveGround(body, motion, floorSpeed);
        } else if (!body.grounded && motion.coyoteTicks > 0) {
            motion.coyoteTicks--;
        }
        if (body.grounded) {
            body.vy = 0;
        }
        MovementStates.update(world, entity, body, stride.isClaimed());
    }

    /** Another provider may have left the body on a wall or a ceiling, from which it flies on, or climbing a slope. */
    private static void takeOver(Body body, ArcadeMotion motion) {
        motion.forget();
        body.halfWidth = Player.WIDTH / 2.0;
        body.duck = 0;
        int steepness = Math.min(body.angle, 256 - body.angle);
        if (steepness > Move.STEEPEST_SLOPE) {
            body.grounded = false;
        } else if (steepness > 0 && body.grounded) {
            body.vy = 0;
        }
    }

    /** Whatever has sent the body upwards has lifted it off the ground, with no coyote time. */
    private void noticeGround(World world, Body body, ArcadeMotion motion) {
        if (body.vy < 0) {
            body.grounded = false;
            motion.coyoteTicks = 0;
        }
        if (body.grounded) {
            Body floor = world.find(body.support, Body.class);
            motion.coyoteTicks = feel.coyoteTicks.getAsInt();
            motion.drift = 0;
            motion.lift = floor == null ? 0 : Math.max(0, -floor.vy);
        } else if (motion.coyoteTicks == 0) {
            motion.lift = 0;
        }
    }

    private void obeyLock(Body body, ArcadeMotion motion) {
        if (body.grounded && motion.lockTicks > 0) {
            motion.lockTicks--;
            stride.steering = 0;
        }
    }

    private void changeStance(World world, Entity entity, Body body) {
        if (claim.stance) {
            return;
        }
        if (stride.rolls && body.stance != Stance.ROLLING) {
            body.vx = Math.copySign(Math.max(Math.abs(body.vx), gait.topSpeed * feel.rollSpeed.getAsDouble()), body.vx);
            announce(world, body, "roll");
        }
        if (stride.rolls) {
            body.stance = Stance.ROLLING;
        } else if (stride.crouches || !room.toGrow(world, entity, body, Player.HEIGHT)) {
            body.stance = Stance.CROUCHING;
        } else {
            body.stance = Stance.STANDING;
        }
        body.resize(body.stance == Stance.STANDING ? Player.HEIGHT : Player.LOW_HEIGHT);
    }

    private void steer(World world, Body body, ArcadeMotion motion) {
        int way = claim.steering ? 0 : stride.steering;
        double speed = body.vx - motion.drift;
        boolean rolling = body.grounded && body.stance == Stance.ROLLING;
        boolean against = way * speed < 0;
        if (!claim.turning) {
            body.facing = body.facing.towards(rolling ? speed : way);
        }
        skid(world, body, motion, against && body.grounded && body.stance == Stance.STANDING);

        if (rolling) {
            body.vx = approach(speed, 0, feel.rollFriction.getAsDouble() + (against ? gait.friction : 0));
        } else if (body.grounded) {
            double share = body.stance == Stance.CROUCHING ? feel.crawlSpeed.getAsDouble() : 1;
            body.vx = approach(speed, way * gait.topSpeed * share, rate(way, speed));
        } else if (!claim.steering) {
            double rate = rate(way, speed) * feel.airControl.getAsDouble();
            body.vx = motion.drift + approach(speed, way * gait.topSpeed, rate);
        }
    }

    private double rate(int way, double speed) {
        if (way == 0) {
            return gait.friction;
        }
        if (way * speed < 0) {
            return gait.braking;
        }
        return Math.abs(speed) > gait.topSpeed ? feel.overspeedDrag.getAsDouble() : gait.acceleration;
    }

    private void skid(World world, Body body, ArcadeMotion motion, boolean braking) {
        if (braking && !motion.skidding && Math.abs(body.vx) >= gait.topSpeed * SKID_FROM) {
            motion.skidding = true;
            announce(world, body, "skid");
        }
        motion.skidding &= braking;
    }

    /** It comes before the jump, so that a buffered press that is already over hops as high as the shortest tap. */
    private void cutJump(Body body, ArcadeMotion motion, Controls controls) {
        if (motion.jumping && body.vy < 0 && !controls.held(Actions.JUMP)) {
            body.vy *= feel.jumpCut.getAsDouble();
            motion.jumping = false;
        }
        motion.jumping &= body.vy < 0;
    }

    private static void drop(Body body, ArcadeMotion motion, Controls controls) {
        controls.spend(Actions.JUMP);
        body.grounded = false;
        motion.coyoteTicks = 0;
        motion.dropTicks = DROP_TICKS;
    }

    private void moveInAir(World world, Entity entity, Body body, ArcadeMotion motion, Controls controls) {
        double before = body.vx;
        if (world.run(airMove.of(entity)).done) {
            controls.spend(Actions.JUMP);
            motion.hasAirMove = false;
            motion.jumping &= !airMove.endsJump;
            motion.bounceSpeed = airMove.bounceSpeed;
            motion.drift = body.vx == before ? motion.drift : 0;
        }
    }

    private static void jump(World world, Entity entity, Body body, ArcadeMotion motion, double speed) {
        body.vy = -speed;
        motion.hasAirMove = true;
        motion.bounceSpeed = 0;
        body.grounded = false;
        motion.coyoteTicks = 0;
        motion.jumping = true;
        world.emit(new Jumped(entity));
        announce(world, body, "jump");
    }

    /**
     * Applies gravity, and returns how far the body moves down. That is the exact arc, and the tick in which it turns
     * ends at its very top, so that a jump is as high as it was authored whatever its time.
     */
    private double fall(Body body) {
        double before = body.vy;
        if (before >= 0) {
            body.vy = approach(before, feel.fallLimit.getAsDouble(), gait.fallGravity);
        } else if (before + gait.gravity < -STILL || gait.gravity <= 0) {
            body.vy = before + gait.gravity;
        } else {
            body.vy = 0;
            return -before * before / (2 * gait.gravity);
        }
        return (before + body.vy) / 2;
    }

    private void slide(World world, Entity entity, Body body, ArcadeMotion motion, double dy) {
        move.of(entity, body.vx, dy);
        move.cornerCorrection = feel.cornerCorrection.getAsInt();
        move.dropsThrough = motion.dropTicks > 0;
        world.service(Terrain.class).move(world, move);

        motion.dropTicks = Math.max(0, motion.dropTicks - 1);
        motion.pushing = move.hitWall && body.grounded && !claim.steering && stride.steering * body.vx > 0;
        if (move.hitWall) {
            body.vx = 0;
            motion.drift = 0;
        }
        if (move.hitCeiling) {
            body.vy = 0;
        }
    }

    private void land(World world, Entity entity, Body body, ArcadeMotion motion) {
        // Speed that a platform gave is handed back, so that a jump on the spot ends on the spot.
        if (floorSpeed(world, body) * motion.drift > 0) {
            body.vx -= motion.drift;
        }
        motion.drift = 0;
        motion.jumping = false;
        world.emit(new Landed(entity, Math.max(0, body.vy)));
        if (body.vy >= HARD_LANDING) {
            announce(world, body, "land");
        }
        motion.hasAirMove = false;
        if (motion.bounceSpeed > 0) {
            body.support = Entity.NONE;
            jump(world, entity, body, motion, motion.bounceSpeed * gait.bounce);
        }
    }

    /** The platform has already carried the body in this tick, so its speed counts from the next. */
    private static void leaveGround(Body body, ArcadeMotion motion, double floorSpeed) {
        motion.drift = floorSpeed;
        body.vx += floorSpeed;
    }

    private static double floorSpeed(World world, Body body) {
        Body floor = body.grounded ? world.find(body.support, Body.class) : null;
        return floor == null ? 0 : floor.vx;
    }

    private static void announce(World world, Body body, String cue) {
        world.emit(SoundCue.at(cue, body));
        world.emit(new Burst("dust", body.x, body.bottom()));
    }

    private static double approach(double value, double target, double rate) {
        return value < target ? Math.min(value + rate, target) : Math.max(value - rate, target);
    }
}
