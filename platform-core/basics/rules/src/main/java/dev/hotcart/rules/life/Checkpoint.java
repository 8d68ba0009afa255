package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;
import java.util.List;

/** A lamp that becomes every player's respawn point when it is touched or activated, and is complete from then on. */
final class Checkpoint {
    static final String KIND = "checkpoint";

    static void register(Registry registry) {
        registry.component(Checkpoint.class);
        registry.kind(KIND, Checkpoint::spawn).with(Facing.PROPERTY);
        Touches.on(registry, "reachCheckpoint", Checkpoint.class, (world, player, entity, checkpoint) -> {
            light(world, entity);
        });
        registry.on("activateCheckpoint", Activated.class, (world, activated) -> {
            if (world.has(activated.entity(), Checkpoint.class)) {
                light(world, activated.entity());
            }
        });
        registry.want(Sheets.tags("checkpoint", "off", "on"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 16, 48).facing = spawn.get(Facing.PROPERTY);
        world.add(spawn.entity(), new Checkpoint());
        world.add(spawn.entity(), new Signal()).active = true;
        world.add(spawn.entity(), Sprite.of("checkpoint", "off")).layer = Layers.PROPS;
    }

    private static void light(World world, Entity entity) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            light(world, players.entity(i), entity);
        }
    }

    private static void light(World world, Entity player, Entity entity) {
        RespawnPoint point = world.find(player, RespawnPoint.class);
        List<String> providers = world.providers().chosen();
        if (point == null || (point.checkpoint.equals(entity) && point.providers.equals(providers))) {
            return;
        }
        Body body = world.get(entity, Body.class);
        point.checkpoint = entity;
        point.providers = providers;
        point.moveTo(body);
        point.layer = world.get(player, Body.class).layer;
        world.emit(new CheckpointReached(player, entity));
        Signal signal = world.get(entity, Signal.class);
        if (!signal.complete) {
            signal.complete = true;
            world.get(entity, Sprite.class).resting = "on";
            world.emit(SoundCue.at("checkpoint", body));
            world.emit(new Burst("spark", body.x, body.bottom() - 40));
        }
    }

    /** Lighting one counts as play, which an edit leaves alone. It must still stand where the level now has it. */
    static void followEdits(World world) {
        for (MapObject object : world.level().objects()) {
            Entity entity = world.entityOf(object);
            if (world.has(entity, Checkpoint.class)) {
                Body body = world.get(entity, Body.class);
                body.teleport(object.bounds().centreX(), object.bounds().bottom() - body.halfHeight);
            }
        }
    }
}
