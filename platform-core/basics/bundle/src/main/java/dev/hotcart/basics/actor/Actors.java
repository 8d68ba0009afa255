package dev.hotcart.basics.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.MapCrossed;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.States;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.actor.Transition;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;

/** Registers the player kind, and what every actor has in common. */
public final class Actors {
    private Actors() {}

    public static void register(Registry registry) {
        registry.kind(Player.KIND, Actors::spawnPlayer).with(Facing.PROPERTY).controlled();

        Resistances.offer(registry, Player.KIND);
        registry.system("notePositions", Phase.INPUT, Actors::notePositions).first();
        registry.system("countStates", Phase.INPUT, States.class, (world, entity, states) -> states.advance());
        registry.system("controls", Phase.INPUT, new Inputs()::gather);
        registry.system("weight", Phase.MOVE, Weight.class, Body.class, new Falling()::fall);

        registry.system("pose", Phase.SETTLE, Sprite.class, new Posing()::pose).last();
        registry.on("impulse", Impulse.class, Impulses::apply).first();
        registry.on("transition", Transition.class, Actors::changeState).first();

        registry.on("keepSize", LevelStarted.class, Actors::keepSize).first();
        registry.on("holdOver", LevelStarted.class, Actors::holdOver);
        registry.on("carryAcross", MapCrossed.class, Actors::carryAcross).first();
        registry.on("holdOver", Respawned.class, (world, event) -> Player.holdOver(world, event.entity()));

        Rescue.register(registry);
        Granting.register(registry);
        // These go last, after whatever chooses where a body starts.
        Settling settling = new Settling();
        registry.on("settleActors", LevelStarted.class, (world, started) -> settling.settleAll(world, started))
                .last();
        registry.on("settleRespawned", Respawned.class, (world, event) -> settling.settle(world, event.entity()))
                .last();
        registry.want(Sheets.playerTags("idle"));
    }

    private static void spawnPlayer(World world, Spawn spawn) {
        Entity player = spawn.entity();
        world.add(player, new Player()).seat = world.seating().isShared() ? 0 : 1;
        world.add(player, Body.standingOn(spawn.x(), spawn.y(), Player.WIDTH, Player.HEIGHT)).facing =
                spawn.get(Facing.PROPERTY);
        world.add(player, new Controls());
        world.add(player, new States());
        world.add(player, Sprite.of(Sheets.HERO, "idle")).layer = Layers.PLAYER;
    }

    /** A traveller brings their size along, but is given a new body. */
    private static void keepSize(World world, LevelStarted started) {
        if (!started.crossed()) {
            world.store(Player.class).forEach((player, marker) -> {
                if (world.has(player, Stature.class)) {
                    Stature.of(world, player).fit(world, player);
                }
            });
        }
    }

    private static void holdOver(World world, LevelStarted started) {
        if (!started.crossed()) {
            world.store(Player.class).forEach((player, marker) -> Player.holdOver(world, player));
        }
    }

    private static void carryAcross(World world, MapCrossed crossed) {
        Body body = world.find(crossed.entity(), Body.class);
        if (body != null) {
            body.x += crossed.dx();
            body.y += crossed.dy();
            body.lastX += crossed.dx();
            body.lastY += crossed.dy();
            body.support = Entity.NONE;
        }
    }

    /** Frozen bodies too, or they would seem to make their last move again and again. */
    private static void notePositions(World world) {
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.at(i);
            body.lastX = body.x;
            body.lastY = body.y;
        }
    }

    private static void changeState(World world, Transition transition) {
        Entity entity = transition.entity();
        if (world.exists(entity)) {
            States states = world.find(entity, States.class);
            (states != null ? states : world.add(entity, new States())).change(world, transition);
        }
    }
}
