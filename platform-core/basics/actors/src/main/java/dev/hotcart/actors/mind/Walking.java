package dev.hotcart.actors.mind;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.basics.api.space.Lengths;

/** The shipped moves, but for flying. */
final class Walking {
    private static final String WALK = "walk";

    private static final Property<Boolean> FACE = Property.flag("face", false);
    private static final Property<Double> NEAREST = Property.number("nearest", 64, 0, 9999);
    private static final Property<Double> FURTHEST = Property.number("furthest", 104, 0, 9999);
    private static final Property<Double> UP = Property.number("up", 5, 0, 64);
    private static final Property<Double> ACROSS = Property.number("across", 1.5, 0, 64);
    private static final Property<Double> SHORT = Property.number("short", 0, -9999, 9999);

    private final Legs legs = new Legs();

    private Walking() {}

    static void register(ActorWords words) {
        Walking walking = new Walking();
        words.move("wait", Walking::stand, FACE);
        words.move("patrol", walking::patrol, Moves.SPEED).playing(WALK);
        words.move(Moves.CHASE, walking::chase, Moves.SPEED, Moves.PATH, Moves.OPENS_DOORS)
                .playing(WALK);
        words.move("keepDistance", walking::keepDistance, Moves.SPEED, NEAREST, FURTHEST)
                .playing(WALK);
        words.move("charge", walking::charge, Moves.SPEED).playing(WALK);
        words.move("flee", walking::flee, Moves.SPEED).playing(WALK);
        words.move("leap", Walking::leap, UP, ACROSS, SHORT).playing("jump");
    }

    private static void stand(World world, Act act) {
        if (act.get(FACE)) {
            act.faceTarget();
        }
    }

    private void patrol(World world, Act act) {
        Body body = act.body;
        boolean strayed = body.facing.sign() * (body.x - act.actor.post) >= act.actor.patrol;
        if (act.actor.patrol == 0) {
            act.animation = "idle";
        } else if (strayed || !legs.go(world, act, body.facing.sign() * act.speed(), 0)) {
            body.facing = body.facing.opposite();
            act.animation = "idle";
        }
    }

    private void charge(World world, Act act) {
        if (!legs.go(world, act, act.body.facing.sign() * act.speed(), 0)) {
            block(act);
        }
    }

    private void chase(World world, Act act) {
        act.faceTarget();
        Body target = act.target;
        if (target != null && Legs.gap(world, act, target) < act.speed()) {
            act.animation = "idle";
        } else if (target == null || !legs.approach(world, act, target, act.speed())) {
            block(act);
        }
    }

    private void keepDistance(World world, Act act) {
        act.faceTarget();
        Body target = act.target;
        double gap = target == null ? 0 : Legs.gap(world, act, target);
        boolean tooNear = gap < act.get(NEAREST);
        if (target != null && !tooNear && gap <= act.get(FURTHEST)) {
            act.animation = "idle";
        } else if (target == null || !legs.approach(world, act, target, tooNear ? -act.speed() : act.speed())) {
            block(act);
        }
    }

    private void flee(World world, Act act) {
        Body target = act.target;
        if (target == null || !legs.approach(world, act, target, -act.speed())) {
            block(act);
        }
        act.body.facing = act.body.facing.towards(act.body.vx);
    }

    /** What has no gravity to bring it down cannot leap. */
    private static void leap(World world, Act act) {
        act.faceTarget();
        if (Legs.isFree(world, act)) {
            block(act);
            return;
        }
        double airTicks = Math.max(1, 2 * act.get(UP) / Math.max(0.01, world.get(act.entity, Weight.class).gravity));
        double most = act.get(ACROSS);
        double across = act.target == null ? 0 : (Math.abs(act.target.x - act.body.x) - act.get(SHORT)) / airTicks;
        world.emit(Impulse.setY(act.entity, -act.get(UP)));
        world.emit(Impulse.setX(act.entity, act.body.facing.sign() * Lengths.clamp(across, -most, most)));
        act.outcome = Act.Outcome.DONE;
    }

    private static void block(Act act) {
        act.outcome = Act.Outcome.BLOCKED;
        act.animation = "idle";
    }
}
