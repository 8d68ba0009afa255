package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.signal.Tally;

/** A way to another level. It is complete once a player has stepped in. */
final class Exit {
    private static final Property<String> LEVEL = Property.file("level");
    private static final Property<String> ENTRANCE = Property.text("entrance", "");
    private static final Property<Boolean> TALLY = Property.flag("tally", false);

    String level = "";
    String entrance = "";
    boolean tally;
    /** Someone who arrived here, or whose journey failed, must step out before it takes them anywhere. */
    boolean occupied;

    static void register(Registry registry) {
        registry.component(Exit.class);
        Hidden.kind(registry, "exit", Exit.class, Exit::spawn, Exit::appear).with(LEVEL, ENTRANCE, TALLY);
        LevelTime.register(registry);
        registry.on("arriveInExit", LevelStarted.class, Exit::arrive).after("enter");
        registry.system("takeExit", Phase.SETTLE, Exit.class, Sprite.class, (world, entity, exit, sprite) -> {
            exit.admit(world, entity);
        });
        registry.want(Sheets.tags("exit", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 32, 48);
        Exit exit = world.add(spawn.entity(), new Exit());
        exit.level = spawn.get(LEVEL).strip();
        exit.entrance = spawn.get(ENTRANCE).strip();
        exit.tally = spawn.get(TALLY);
        if (exit.level.isEmpty()) {
            spawn.warn("this exit leads nowhere; set its \"level\" property to a map's file");
        } else if (!world.level().file().sibling(exit.level).exists()) {
            spawn.warn(
                    "this exit leads to \"" + exit.level + "\", but there is no such file; give a path from this map");
        }
    }

    private static void appear(World world, Entity entity) {
        world.add(entity, Sprite.of("exit", "idle")).layer = Layers.PROPS;
    }

    private static void arrive(World world, LevelStarted started) {
        Store<Exit> exits = world.store(Exit.class);
        for (int i = 0; i < exits.size(); i++) {
            exits.at(i).occupied = (started.crossed() || !started.entrance().isEmpty())
                    && world.exists(visitor(world, exits.entity(i)));
        }
    }

    /** A living player who is in an exit, or {@link Entity#NONE}. */
    private static Entity visitor(World world, Entity exit) {
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Entity player = players.entity(i);
            if (Party.isAlive(world, player) && world.get(player, Body.class).overlaps(world.get(exit, Body.class))) {
                return player;
            }
        }
        return Entity.NONE;
    }

    private void admit(World world, Entity entity) {
        boolean wasOccupied = occupied;
        Entity visitor = visitor(world, entity);
        occupied = world.exists(visitor);
        if (!occupied || wasOccupied) {
            return;
        }
        world.get(entity, Signal.class).complete = true;
        if (tally) {
            world.emit(world.run(new Tally(world.level().file().name(), LevelTime.ticks(world))));
        }
        if (!level.isEmpty()) {
            world.emit(SoundCue.at("exit", world.get(entity, Body.class)));
            world.travel(level, entrance, visitor);
        }
    }
}
