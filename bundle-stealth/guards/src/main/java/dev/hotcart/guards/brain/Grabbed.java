package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.stealth.api.Guard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player in a guard's grip. It binds only while that guard is there and grabbing. */
final class Grabbed {
    private static final List<String> STRUGGLES =
            List.of(Actions.LEFT, Actions.RIGHT, Actions.UP, Actions.DOWN, Actions.JUMP, Actions.ATTACK);

    Entity guard = Entity.NONE;
    int struggles;

    static void register(Parts parts) {
        parts.link("grip", Claim.class, (world, claim, next) -> {
                    if (holder(world, claim.entity) != null) {
                        claim.takeControls(Movement.GRABBED, Claim.FORCE);
                    }
                    next.pass();
                })
                .onlyWith(Grabbed.class);
        parts.link("strugglePose", Pose.class, (world, pose, next) -> {
                    if (holder(world, pose.entity) != null) {
                        pose.animation = "hurt";
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(Grabbed.class);
        parts.system(
                        "struggle",
                        Phase.INPUT,
                        Grabbed.class,
                        Controls.class,
                        (world, player, grabbed, controls) -> grabbed.struggle(world, player, controls))
                .last();
    }

    /** The grip that holds an entity, if any does. */
    static @Nullable Grabbed holder(World world, Entity entity) {
        Grabbed grabbed = world.find(entity, Grabbed.class);
        Guard guard = grabbed == null ? null : world.find(grabbed.guard, Guard.class);
        return grabbed != null
                        && guard != null
                        && guard.state.equals(Guard.GRAB)
                        && Thinker.hasBrain(world, grabbed.guard)
                ? grabbed
                : null;
    }

    /** The player whom a guard has seized, or {@link Entity#NONE}. */
    static Entity heldBy(World world, Entity guard) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Grabbed grabbed = world.find(players.entity(i), Grabbed.class);
            if (grabbed != null && grabbed.guard.equals(guard)) {
                return players.entity(i);
            }
        }
        return Entity.NONE;
    }

    static void seize(World world, Entity guard, Entity player, boolean overhead) {
        world.add(player, new Grabbed()).guard = guard;
        world.emit(Impulse.setX(player, 0));
        if (overhead) {
            world.emit(Impulse.setY(player, 0));
        }
        StateMachine.MOVEMENT.request(world, player, Movement.GRABBED);
        world.emit(SoundCue.at("squeak", world.get(player, Body.class)));
        world.emit(new Shake(2, 8));
    }

    /** Spends the presses, so that they do nothing else. */
    private void struggle(World world, Entity player, Controls controls) {
        if (holder(world, player) == null) {
            world.remove(player, Grabbed.class);
            return;
        }
        for (int i = 0; i < STRUGGLES.size(); i++) {
            if (controls.pressed(STRUGGLES.get(i))) {
                controls.spend(STRUGGLES.get(i));
                struggles++;
                world.emit(SoundCue.at("struggle", world.get(player, Body.class)));
                world.emit(new Shake(1, 4));
            }
        }
    }
}
