package dev.hotcart.sneaking;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.item.Reach;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Glimpse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An actor in a hiding place. Whatever changes their movement state, such as a grab or a blow, brings them out. */
final class Hiding {
    private static final String STATE = "hiding";

    Entity place = Entity.NONE;

    /** Those who saw the actor go in, and have not looked away since. */
    List<Entity> witnesses = new ArrayList<>();

    static void register(Registry registry) {
        registry.component(Hiding.class);
        registry.alias("hiding", (world, entity) -> of(world, entity) != null);
        registry.on("hide", Interacted.class, Hiding::goInOrOut);
        registry.system(
                "stayHidden", Phase.SETTLE, Hiding.class, (world, actor, hiding) -> hiding.review(world, actor));
        registry.link("keepStill", Claim.class, (world, claim, next) -> {
                    if (of(world, claim.entity) != null) {
                        claim.controls();
                        claim.takeMotion(STATE, Claim.HOLD);
                    }
                    next.pass();
                })
                .onlyWith(Hiding.class);
        registry.link("wayOut", Reach.class, (world, reach, next) -> {
            Hiding hiding = of(world, reach.actor);
            if (hiding == null) {
                next.pass();
            } else {
                reach.target = hiding.place;
            }
        });
        registry.link("conceal", Glimpse.class, (world, glimpse, next) -> {
            Hiding hiding = of(world, glimpse.target);
            glimpse.visible &= hiding == null || hiding.witnesses.contains(glimpse.watcher);
            next.pass();
        });
        registry.link("outOfSight", Pose.class, (world, pose, next) -> {
                    next.pass();
                    pose.visible &= of(world, pose.entity) == null;
                })
                .onlyWith(Hiding.class)
                .first();
    }

    static boolean holdsSomeone(World world, Entity place) {
        Store<Hiding> hiders = world.store(Hiding.class);
        for (int i = 0; i < hiders.size(); i++) {
            if (hiders.at(i).place.equals(place) && of(world, hiders.entity(i)) != null) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Hiding of(World world, Entity actor) {
        Hiding hiding = world.find(actor, Hiding.class);
        return hiding != null && world.exists(hiding.place) && StateMachine.MOVEMENT.isIn(world, actor, STATE)
                ? hiding
                : null;
    }

    private static void goInOrOut(World world, Interacted interacted) {
        Entity actor = interacted.actor();
        Entity place = interacted.target();
        if (!world.has(place, HidingPlace.class)) {
            return;
        }
        boolean leaves = of(world, actor) != null;
        if (!leaves) {
            goIn(world, actor, place);
        }
        StateMachine.MOVEMENT.request(world, actor, leaves ? Movement.GROUNDED : STATE);
        Body body = world.get(place, Body.class);
        world.emit(SoundCue.at(leaves ? "unhide" : "hide", body));
        world.emit(new Burst("dust", body.x, body.bottom()));
    }

    private static void goIn(World world, Entity actor, Entity place) {
        Hiding hiding = world.add(actor, new Hiding());
        hiding.place = place;
        Store<Eyes> watchers = world.store(Eyes.class);
        for (int i = 0; i < watchers.size(); i++) {
            if (watchers.at(i).sees) {
                hiding.witnesses.add(watchers.entity(i));
            }
        }
        world.get(place, Signal.class).complete = true;
        world.get(place, Interactable.class).prompt = "Leave";
        stepInto(world, actor, world.get(place, Body.class));
    }

    /** An actor who would not fit where the place stands, as when it is solid, stays beside it. */
    private static void stepInto(World world, Entity actor, Body place) {
        Body body = world.get(actor, Body.class);
        Body inside = Body.standingOn(place.x, place.bottom(), 2 * body.halfWidth, 2 * body.halfHeight);
        inside.layer = body.layer;
        if (!world.service(Terrain.class).isBlocked(world, actor, inside)) {
            body.teleport(inside.x, inside.y);
        }
        world.emit(Impulse.setX(actor, 0));
        world.emit(Impulse.setY(actor, 0));
    }

    private void review(World world, Entity actor) {
        if (of(world, actor) == null) {
            Interactable handle = world.find(place, Interactable.class);
            if (handle != null) {
                handle.prompt = "Hide";
            }
            world.remove(actor, Hiding.class);
            return;
        }
        for (int i = witnesses.size() - 1; i >= 0; i--) {
            Eyes eyes = world.find(witnesses.get(i), Eyes.class);
            if (eyes == null || !eyes.sees) {
                witnesses.remove(i);
            }
        }
    }
}
