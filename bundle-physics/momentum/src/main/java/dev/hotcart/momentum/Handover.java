package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.MovementStates;
import dev.hotcart.physics.api.SteeringLock;
import dev.hotcart.physics.api.Submerged;

/** Keeps a {@link Motion} and its {@link Body} in step, whatever scripts, pushes and other providers have done. */
final class Handover {
    private Handover() {}

    static void register(Registry registry) {
        registry.on("pushed", Impulse.class, Handover::pushed);
        registry.on("locked", SteeringLock.class, (world, lock) -> {
            Motion motion = world.find(lock.entity(), Motion.class);
            if (motion != null) {
                motion.lockTicks = lock.ticks();
            }
        });
        registry.on("start", LevelStarted.class, (world, started) -> {
                    Store<Motion> movers = world.store(Motion.class);
                    for (int i = 0; i < movers.size(); i++) {
                        start(world, movers.entity(i));
                    }
                })
                .last()
                .after("basics.settleActors");
        registry.on("restart", Respawned.class, (world, respawned) -> start(world, respawned.entity()))
                .last()
                .after("basics.settleRespawned");
    }

    /** The motion of a body that momentum has never moved. */
    static Motion begin(World world, Entity entity) {
        Motion motion = new Motion();
        Body body = world.find(entity, Body.class);
        if (body != null) {
            adoptVelocity(body, motion);
            motion.groundSpeed = Units.pixels(motion.gsp);
            motion.trail.fill(Units.whole(Units.position(body.x)));
        }
        return motion;
    }

    /** Takes in what has changed since {@link #write}. */
    static void read(Runner runner, Footing footing) {
        Body body = runner.body;
        Motion motion = runner.motion;
        boolean speedWasSet = motion.groundSpeed != Units.pixels(motion.gsp);
        boolean submerged = runner.world().has(runner.entity, Submerged.class);
        if (submerged != motion.submerged && motion.nextTick == runner.world().tick()) {
            // The surface changes the velocity, but not the speed along the ground.
            readVelocity(body, motion);
        } else if (Units.speed(body.vx) != motion.xsp || Units.speed(body.vy) != motion.ysp) {
            adoptVelocity(body, motion);
        }
        motion.submerged = submerged;
        body.angle = Angles.wrap(body.angle);
        body.halfWidth = Player.WIDTH / 2.0;
        boolean moved = readPosition(body, motion);
        fitSize(runner);
        if (moved && !body.grounded && motion.xsp == 0 && motion.ysp == 0) {
            standIfPlacedOnGround(runner);
        }
        if (speedWasSet) {
            motion.gsp = Units.speed(motion.groundSpeed);
            if (body.grounded) {
                motion.runAlong(body.angle);
            }
        }
        if (moved && body.grounded && !footing.isWithinReach()) {
            runner.fly();
        }
    }

    static void write(Body body, Motion motion) {
        body.x = Units.pixels(motion.x);
        body.y = Units.pixels(motion.y);
        body.vx = Units.pixels(motion.xsp);
        body.vy = Units.pixels(motion.ysp);
        motion.groundSpeed = Units.pixels(motion.gsp);
    }

    /** Returns whether it differs from the one that momentum left. */
    static boolean readPosition(Body body, Motion motion) {
        long x = Units.position(body.x);
        long y = Units.position(body.y);
        boolean moved = x != motion.x || y != motion.y;
        motion.x = x;
        motion.y = y;
        return moved;
    }

    static void readVelocity(Body body, Motion motion) {
        motion.xsp = Units.speed(body.vx);
        motion.ysp = Units.speed(body.vy);
    }

    /** Takes a velocity that somebody else gave the body, and on the ground its part along the surface. */
    static void adoptVelocity(Body body, Motion motion) {
        readVelocity(body, motion);
        if (!body.grounded) {
            return;
        }
        int cos = Angles.cos(body.angle);
        if (motion.ysp == 0 && Angles.feet(body.angle) == Direction.DOWN) {
            // A mover that knows no slopes gives only the speed across.
            motion.gsp = motion.xsp * Units.PIXEL / cos;
        } else {
            motion.gsp = (motion.xsp * cos + motion.ysp * Angles.sin(body.angle)) / Units.PIXEL;
        }
        if (body.angle == 0 && motion.ysp < 0) {
            body.grounded = false;
            body.support = Entity.NONE;
        }
    }

    /** Only a ball is low here. A body that another mover left crouching stands up, or rolls if it has no room. */
    private static void fitSize(Runner runner) {
        Body body = runner.body;
        Stance stance = body.stance;
        runner.motion.rollJump &= runner.isCurled() && !body.grounded;
        if (2 * body.halfHeight == (runner.isCurled() ? Player.LOW_HEIGHT : Player.HEIGHT)) {
            return;
        }
        body.stance = Stance.ROLLING;
        body.resize(Player.LOW_HEIGHT);
        readPosition(body, runner.motion);
        if (stance != Stance.ROLLING) {
            runner.uncurl(Direction.UP);
            body.stance = runner.isCurled() || !body.grounded ? body.stance : stance;
        }
    }

    private static void standIfPlacedOnGround(Runner runner) {
        Sensors.Contact floor = runner.sensors.floor(Direction.DOWN, 0);
        if (floor.distance == 0) {
            runner.body.grounded = true;
            runner.body.angle = floor.angle;
            runner.body.support = floor.solid;
            runner.motion.gsp = 0;
            runner.motion.endJump();
        }
    }

    /** A push up or down ends a jump's own rules, and any push ends a spin dash. */
    private static void pushed(World world, Impulse impulse) {
        Motion motion = world.find(impulse.entity(), Motion.class);
        Body body = world.find(impulse.entity(), Body.class);
        if (motion == null || body == null) {
            return;
        }
        adoptVelocity(body, motion);
        motion.groundSpeed = Units.pixels(motion.gsp);
        motion.revving = false;
        if (impulse.vertical()) {
            motion.leaveFeet();
            motion.endJump();
            motion.coyoteTicks = 0;
        }
    }

    private static void start(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body != null && world.has(entity, Motion.class)) {
            world.add(entity, begin(world, entity)).nextTick = world.tick();
            MovementStates.update(world, entity, body, false);
        }
    }
}
