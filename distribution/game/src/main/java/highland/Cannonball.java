package highland;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;

/**
 * A player who is in a cannon, or flying from one. Their body is claimed, so this works under any movement provider,
 * and whatever changes their movement state, such as a blow, sets them free.
 */
final class Cannonball {
    private static final String LOADED = "loaded";
    private static final String FIRED = "fired";

    /** How long an automatic cannon holds its passenger. */
    private static final int FUSE_TICKS = 14;

    /** How early jump may be pressed, in ticks. */
    private static final int BUFFER = 6;

    /** The share of its speed that a shot keeps when it starts to fall. */
    private static final double SPENT = 0.5;

    private static final int TRAIL_TICKS = 3;

    Entity cannon = Entity.NONE;

    /** How far it has yet to fly, in pixels. */
    double remaining;

    static void register(Registry registry) {
        DoubleSupplier speed = registry.tunable("cannonSpeed", 7.0, 1, 16, "How fast a cannon shoots, px/tick");
        Move move = new Move();
        registry.component(Cannonball.class);
        registry.system("load", Phase.CONTACT, Player.class, Body.class, (world, player, marker, body) -> {
            load(world, player, body);
        });
        registry.system("shoot", Phase.MOVE, Cannonball.class, Body.class, (world, player, ball, body) -> {
            if (isIn(world, player, LOADED)) {
                ball.await(world, player, body, speed.getAsDouble());
            } else if (isIn(world, player, FIRED)) {
                ball.fly(world, player, body, move);
            } else if (!ball.touchesCannon(world, body)) {
                world.remove(player, Cannonball.class);
            }
        });
        registry.link("ride", Claim.class, (world, claim, next) -> {
                    if (isIn(world, claim.entity, LOADED) || isIn(world, claim.entity, FIRED)) {
                        claim.controls();
                        claim.takeMotion("cannon", Claim.HOLD);
                    }
                    next.pass();
                })
                .onlyWith(Cannonball.class);
        registry.link("curl", Pose.class, (world, pose, next) -> {
                    pose.visible &= !isIn(world, pose.entity, LOADED);
                    if (isIn(world, pose.entity, FIRED)) {
                        pose.animation = "roll";
                        pose.speed = 2;
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(Cannonball.class);
    }

    static boolean isLoadedIn(World world, Entity cannon) {
        Store<Cannonball> balls = world.store(Cannonball.class);
        for (int i = 0; i < balls.size(); i++) {
            if (balls.at(i).cannon.equals(cannon) && isIn(world, balls.entity(i), LOADED)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isIn(World world, Entity entity, String state) {
        return world.has(entity, Cannonball.class) && StateMachine.MOVEMENT.isIn(world, entity, state);
    }

    private static void load(World world, Entity player, Body body) {
        if (isIn(world, player, LOADED) || StateMachine.MOVEMENT.isIn(world, player, "dead")) {
            return;
        }
        Cannonball ball = world.find(player, Cannonball.class);
        Store<Cannon> cannons = world.store(Cannon.class);
        for (int i = 0; i < cannons.size(); i++) {
            Entity cannon = cannons.entity(i);
            Body breech = world.get(cannon, Body.class);
            if (body.overlaps(breech) && (ball == null || !ball.cannon.equals(cannon))) {
                world.add(player, new Cannonball()).cannon = cannon;
                body.x = breech.x;
                body.y = breech.y;
                body.vx = 0;
                body.vy = 0;
                body.grounded = false;
                StateMachine.MOVEMENT.request(world, player, LOADED);
                world.emit(SoundCue.at("cannon-load", breech));
                return;
            }
        }
    }

    private boolean touchesCannon(World world, Body body) {
        Body breech = world.find(cannon, Body.class);
        return breech != null && body.overlaps(breech);
    }

    private void await(World world, Entity player, Body body, double speed) {
        Cannon gun = world.find(cannon, Cannon.class);
        if (gun == null) {
            release(world, player, body);
            return;
        }
        Controls controls = world.get(player, Controls.class);
        if (gun.automatic
                ? StateMachine.MOVEMENT.ticks(world, player) >= FUSE_TICKS
                : controls.buffered(Actions.JUMP, BUFFER)) {
            controls.spend(Actions.JUMP);
            remaining = gun.range;
            body.vx = speed * gun.aimX();
            body.vy = speed * gun.aimY();
            body.facing = body.facing.towards(body.vx);
            gun.discharge(world, cannon);
            StateMachine.MOVEMENT.request(world, player, FIRED);
        }
    }

    private void fly(World world, Entity player, Body body, Move move) {
        double step = StrictMath.hypot(body.vx, body.vy);
        remaining -= step;
        world.service(Terrain.class).move(world, move.of(player, body.vx, body.vy));
        if (world.tick() % TRAIL_TICKS == 0) {
            world.emit(new Burst("cannon-trail", body.x, body.y));
        }
        if (remaining <= 0 || step == 0 || move.hitWall || move.hitCeiling || body.grounded) {
            release(world, player, body);
        }
    }

    private static void release(World world, Entity player, Body body) {
        StateMachine.MOVEMENT.request(world, player, "airborne");
        world.emit(Impulse.setX(player, SPENT * body.vx));
        world.emit(Impulse.setY(player, SPENT * body.vy));
    }
}
