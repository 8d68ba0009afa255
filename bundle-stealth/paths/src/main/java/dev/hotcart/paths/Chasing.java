package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Errand;

/** Marks an actor whose move {@code chase} has become an {@link Errand}, which it loses again when the chase ends. */
final class Chasing {
    /** How far the target may get from the errand's goal before that is moved, in pixels. */
    private static final double SLACK = 6;

    /** A way that was shut may have opened after this many ticks. */
    private static final int RETRY_TICKS = 60;

    static void register(Registry registry) {
        registry.component(Chasing.class);
        registry.link("chase", Act.class, Chasing::chase).first();
        registry.system("endChase", Phase.THINK, Chasing.class, (world, entity, chasing) -> {
                    Behaviour behaviour = world.find(entity, Behaviour.class);
                    if (behaviour == null || !behaviour.move.equals(Moves.CHASE)) {
                        end(world, entity);
                    }
                })
                .after(Moves.THINK)
                .before("errands");
    }

    private static void chase(World world, Act act, Link.Next next) {
        Body target = act.target;
        if (!act.phrase.is(Moves.CHASE)) {
            next.pass();
        } else if (target != null && act.get(Moves.PATH) && world.has(act.entity, Weight.class)) {
            follow(world, act, target);
        } else {
            end(world, act.entity);
            next.pass();
        }
    }

    private static void follow(World world, Act act, Body target) {
        Errand errand = world.find(act.entity, Errand.class);
        if (errand == null || !world.has(act.entity, Chasing.class)) {
            world.add(act.entity, new Chasing());
            errand = world.add(act.entity, new Errand());
            errand.go(target.x, target.y, act.speed());
        }
        boolean stuck = errand.progress == Errand.Progress.UNREACHABLE;
        if (errand.progress != Errand.Progress.WALKING) {
            act.faceTarget();
            act.animation = "idle";
            act.outcome = stuck ? Act.Outcome.BLOCKED : Act.Outcome.GOING;
        }
        boolean pushedOff = errand.progress == Errand.Progress.ARRIVED && Math.abs(act.body.x - errand.x) > SLACK;
        if (Lengths.between(target, errand.x, errand.y) > SLACK
                || ((stuck || pushedOff) && world.tick() % RETRY_TICKS == 0)) {
            errand.go(target.x, target.y, act.speed());
        }
        errand.speed = act.speed();
        errand.opensDoors = act.get(Moves.OPENS_DOORS);
    }

    private static void end(World world, Entity entity) {
        if (world.has(entity, Chasing.class)) {
            world.remove(entity, Chasing.class);
            world.remove(entity, Errand.class);
            world.remove(entity, Itinerary.class);
        }
    }
}
