package dev.hotcart.basics.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Seating;
import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.States;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Transition;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.GameOver;
import dev.hotcart.basics.api.life.Haven;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.LeftBehind;
import dev.hotcart.basics.api.life.Pit;
import dev.hotcart.basics.api.life.PlayerJoined;
import dev.hotcart.basics.api.life.Projectile;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Sheltered;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.life.Undying;
import dev.hotcart.basics.api.scene.DialogueClosed;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.scene.SceneEnded;
import dev.hotcart.basics.api.scene.Scenes;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.basics.api.scene.StartScene;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.SoundLoop;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Silhouettes;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Declares the data and actions of the shared vocabulary. The behaviour behind them is in the bundles of the family {@code basics}. */
@Component
public final class BasicsContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.component(Stature.class).kept();
        Stream.of(Body.class, LeftBehind.class, Weight.class, Controls.class, States.class)
                .forEach(registry::component);
        Stream.of(Solid.class, Sprite.class, Hazard.class, Signal.class).forEach(registry::component);
        Stream.of(SoundLoop.class, Dying.class, Hidden.class).forEach(registry::component);
        registry.component(Health.class).kept();
        registry.component(Player.class).kept();
        registry.check(Player.class, (world, player) -> {
            if (player.seat < 0 || player.seat > Seating.MOST_SEATS) {
                throw new Problem("there is no seat " + player.seat + "; use 1 to " + Seating.MOST_SEATS);
            }
        });
        registry.alias("seat", Player.class, "seat");
        registry.event(PlayerJoined.class);
        Stream.of(Haven.class, Sheltered.class).forEach(registry::component);
        Stream.of(Undying.class, Actor.class, Behaviour.class).forEach(registry::component);
        registry.check(Body.class, (world, body) -> {
            if (body.halfWidth < 0 || body.halfHeight < 0) {
                throw new Problem("a body's size cannot be negative; use 0 or more");
            }
        });

        Stream.of(Impulse.class, Landed.class, Transition.class, Bumped.class, Activated.class)
                .forEach(registry::event);
        Stream.of(Hurt.class, Died.class, Respawned.class).forEach(registry::event);
        Stream.of(Shake.class, Burst.class, SoundCue.class).forEach(registry::event);

        Stream.of(Projectile.class, Strikable.class, Resistances.class, Pit.class)
                .forEach(registry::component);
        registry.component(Interactable.class);
        registry.component(Inventory.class).kept();
        Stream.of(Noise.class, Interacted.class, CheckpointReached.class, GameOver.class)
                .forEach(registry::event);

        for (String field : List.of("x", "y", "vx", "vy", "grounded", "facing", "stance", "angle")) {
            registry.alias(field, Body.class, field);
        }
        registry.alias("animation", Sprite.class, "animation");
        registry.alias("health", Health.class, "points");
        registry.alias("active", Signal.class, "active");
        registry.alias("complete", Signal.class, "complete");
        registry.alias("claimedBy", (world, entity) -> world.run(new Claim().of(entity)).owner);
        registry.alias("movement", (world, entity) -> StateMachine.MOVEMENT.state(world, entity));

        registry.service(Terrain.class, new NoTerrain());
        registry.service(Silhouettes.class, level -> box -> false);
        registry.service(Space.class, new NoSpace());
        registry.service(Sheets.class, new NoSheets());
        registry.service(Items.class, name -> new Item(name, name, "", "", "", 1, false, 0));
        declareScenes(registry);
        declareActions(registry);
    }

    private static void declareScenes(Registry registry) {
        registry.singleton(Flags.class, Scope.WORLD).kept();
        registry.singleton(Speech.class, Scope.WORLD);
        Stream.of(StartScene.class, SceneEnded.class, DialogueClosed.class).forEach(registry::event);
        registry.service(Scenes.class, new NoScenes());
    }

    private static void declareActions(Registry registry) {
        registry.action(Actions.LEFT, Button.LEFT, Button.A, Button.PAD_LEFT, Button.STICK_LEFT);
        registry.action(Actions.RIGHT, Button.RIGHT, Button.D, Button.PAD_RIGHT, Button.STICK_RIGHT);
        registry.action(Actions.UP, Button.UP, Button.W, Button.PAD_UP, Button.STICK_UP);
        registry.action(Actions.DOWN, Button.DOWN, Button.S, Button.PAD_DOWN, Button.STICK_DOWN);
        registry.action(Actions.JUMP, Button.SPACE, Button.Z, Button.PAD_A);
        registry.action(Actions.ATTACK, Button.X, Button.PAD_X);
        registry.action(Actions.SUB, Button.C, Button.PAD_B);
        registry.action(Actions.CYCLE, Button.V, Button.PAD_RIGHT_BUMPER);
        registry.action(Actions.INTERACT, Button.E, Button.PAD_Y);
        registry.action(Actions.ITEM, Button.F, Button.PAD_RIGHT_TRIGGER);
        registry.action(Actions.NEXT_ITEM, Button.Q, Button.PAD_LEFT_BUMPER);
        registry.action(Actions.PAUSE, Button.ESCAPE, Button.PAD_START);
        registry.action(Actions.CONFIRM, Button.ENTER, Button.SPACE, Button.Z, Button.PAD_A);
        registry.action(Actions.BACK, Button.BACKSPACE, Button.PAD_B);
        registry.action(Actions.JOIN, Button.PAD_LEFT_THUMB);
        registry.axis(Actions.MOVE_X, Axis.LEFT_X, Actions.LEFT, Actions.RIGHT);
        registry.axis(Actions.MOVE_Y, Axis.LEFT_Y, Actions.UP, Actions.DOWN);
        shareKeyboard(registry);
    }

    /** The second seat has the arrows and the keys beside them. */
    private static void shareKeyboard(Registry registry) {
        registry.secondKeys(Actions.LEFT, Button.LEFT);
        registry.secondKeys(Actions.RIGHT, Button.RIGHT);
        registry.secondKeys(Actions.UP, Button.UP);
        registry.secondKeys(Actions.DOWN, Button.DOWN);
        registry.secondKeys(Actions.JUMP, Button.PERIOD, Button.NUMPAD_0);
        registry.secondKeys(Actions.ATTACK, Button.COMMA, Button.NUMPAD_1);
        registry.secondKeys(Actions.SUB, Button.I, Button.NUMPAD_2);
        registry.secondKeys(Actions.CYCLE, Button.N);
        registry.secondKeys(Actions.INTERACT, Button.SLASH, Button.NUMPAD_3);
        registry.secondKeys(Actions.ITEM, Button.L);
        registry.secondKeys(Actions.NEXT_ITEM, Button.K);
        registry.secondKeys(Actions.CONFIRM, Button.PERIOD, Button.NUMPAD_0);
        registry.secondKeys(Actions.JOIN, Button.DIGIT_2);
    }
}
