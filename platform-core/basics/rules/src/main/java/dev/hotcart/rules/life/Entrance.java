package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A named place where a player who comes through an exit starts. */
final class Entrance {
    private static final Logger LOG = LoggerFactory.getLogger(Entrance.class);

    String name = "";

    static void register(Registry registry) {
        registry.component(Entrance.class);
        registry.kind("entrance", Entrance::spawn).with(Facing.PROPERTY);
        // Sequences are matched to things where the designer put them, so before the player is moved.
        registry.on("enter", LevelStarted.class, Entrance::enter).after("matchSequences");
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, Player.WIDTH, Player.HEIGHT).facing = spawn.get(Facing.PROPERTY);
        Entrance entrance = world.add(spawn.entity(), new Entrance());
        entrance.name = spawn.object().name().strip();
        if (entrance.name.isEmpty()) {
            spawn.warn("this entrance has no name, so no exit can lead to it; give it one");
        }
    }

    private static void enter(World world, LevelStarted started) {
        if (world.store(RespawnPoint.class).size() == 0 || started.entrance().isEmpty()) {
            return;
        }
        Body marker = world.find(named(world, started.entrance()), Body.class);
        if (marker != null) {
            world.store(RespawnPoint.class).forEach((player, point) -> {
                point.entrance = started.entrance();
                point.moveTo(marker);
                point.place(world, player);
            });
            return;
        }
        LOG.warn(
                "{}: no entrance is named \"{}\", so the player begins at the start; add one, or correct the exit",
                world.level().file().name(),
                started.entrance());
    }

    /** The first entrance of a name, in any letter case, or {@link Entity#NONE}. */
    static Entity named(World world, String name) {
        Store<Entrance> entrances = world.store(Entrance.class);
        for (int i = 0; i < entrances.size() && !name.isEmpty(); i++) {
            if (entrances.at(i).name.equalsIgnoreCase(name)) {
                return entrances.entity(i);
            }
        }
        return Entity.NONE;
    }
}
