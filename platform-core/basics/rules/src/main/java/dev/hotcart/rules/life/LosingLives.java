package dev.hotcart.rules.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.GameOver;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.life.Revival;
import dev.hotcart.basics.api.life.SecondChance;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import java.util.function.IntSupplier;

/** Takes a life for each death, and brings the player back at their respawn point or ends the game. */
public final class LosingLives {
    private static final int BANNER_TICKS = 150;
    private static final int MOST_LIVES = 99;

    private final IntSupplier lives;
    private final IntSupplier respawnTicks;

    private LosingLives(Registry registry) {
        lives = registry.tunable(
                "lives", 3, 0, MOST_LIVES, "The lives that a player starts with; with 0 they are not counted");
        respawnTicks = registry.tunable("respawnTicks", 60, 1, 600, "How long a player stays dead");
    }

    /** Also registers the places where a life begins and ends. */
    public static void register(Registry registry) {
        LosingLives rules = new LosingLives(registry);
        registry.component(Lives.class).kept();
        registry.alias("lives", Lives.class, "left");
        registry.trait(Player.KIND, Lives.class, (world, player) -> Lives.of(rules.lives.getAsInt()));
        registry.check(Lives.class, (world, remaining) -> {
            if (remaining.left < 0) {
                throw new Problem("lives cannot be " + remaining.left + "; use 0 or more");
            }
        });
        registry.on(
                "arriveWithLives",
                LevelStarted.class,
                (world, started) ->
                        world.store(Player.class).forEach((player, marker) -> rules.arrive(world, player, started)));
        registry.on("loseLife", Died.class, rules::loseLife).last().before(PartNames.DEATH);
        registry.link("respawn", Revival.class, rules::respawn).last().before(PartNames.RESTART_LEVEL);
        registry.link("holdLives", Holding.class, rules::hold).last();
        registry.on(
                "secondChance",
                SecondChance.class,
                (world, chance) ->
                        world.store(Lives.class).forEach((player, left) -> rules.refresh(world, player, left)));
        registry.link("lives", Hud.class, rules::show).first().after(PartNames.HEARTS);
        Pits.register(registry);
        RespawnPoint.register(registry);
        Checkpoint.register(registry);
        ProviderGate.register(registry);
        Rest.register(registry);
        Entrance.register(registry);
        Exit.register(registry);
        Crossing.register(registry);
        Refuge.register(registry);
        registry.want(Sheets.tags("life", "idle"));
    }

    /** A restart goes back to the arrival, which may have had no lives, as in a save from the moment of a game over. */
    private void arrive(World world, Entity player, LevelStarted started) {
        Lives remaining = world.find(player, Lives.class);
        boolean carriedAlong = started.crossed() && world.has(player, Dying.class);
        if (remaining != null && remaining.left <= 0 && !carriedAlong) {
            remaining.left = lives.getAsInt();
        }
    }

    /** The save or the arrival may have had one life and one heart. Those who are still dead are in a game that could not be left. */
    private void refresh(World world, Entity player, Lives remaining) {
        Health health = world.find(player, Health.class);
        if (health != null && !world.has(player, Dying.class)) {
            remaining.left = Math.max(remaining.left, lives.getAsInt());
            health.points = Math.max(health.points, health.max);
        }
    }

    private void hold(World world, Holding holding, Link.Next next) {
        Lives remaining = world.find(holding.actor, Lives.class);
        holding.known = holding.name.equals("life") || holding.name.equals("lives");
        if (!holding.known) {
            next.pass();
        } else if (remaining != null && areCounted()) {
            holding.count = remaining.left;
            holding.room = Math.max(0, MOST_LIVES - remaining.left);
            remaining.left += holding.change;
        }
    }

    private boolean areCounted() {
        return lives.getAsInt() > 0;
    }

    private void loseLife(World world, Died died) {
        Lives remaining = world.find(died.entity(), Lives.class);
        if (remaining != null && areCounted() && !world.has(died.entity(), Dying.class)) {
            remaining.left = Math.max(0, remaining.left - 1);
        }
    }

    private void respawn(World world, Revival revival, Link.Next next) {
        Entity player = revival.player;
        Lives remaining = world.find(player, Lives.class);
        int overdue = revival.ticks - respawnTicks.getAsInt();
        if (remaining == null) {
            next.pass();
        } else if (overdue >= 0 && (remaining.left > 0 || !areCounted())) {
            comeBack(world, player);
        } else if (overdue >= 0 && !areAllOut(world)) {
            // Their clock waits, so that all start the game over together.
            world.get(player, Dying.class).ticks = respawnTicks.getAsInt() - 1;
        } else if (overdue == 0 && speaksForAll(world, player)) {
            world.emit(new GameOver(player));
            world.emit(SoundCue.at("game-over", world.get(player, Body.class)));
        } else if (overdue >= BANNER_TICKS && speaksForAll(world, player)) {
            startOver(world, player);
        }
    }

    /** While a partner plays on, a checkpoint on another map is too far, and the edge where they came in may be in mid-air. */
    private static void comeBack(World world, Entity player) {
        Entity partner = Party.partner(world, player);
        if (!world.exists(partner) || !Refuge.isElsewhere(world, player)) {
            revive(world, player);
            Refuge.recall(world, player);
        } else if (world.get(partner, Body.class).grounded) {
            Party.bring(world, player, partner);
            Dying.revive(world, player);
            world.emit(new Respawned(player));
        }
    }

    /** A map of a world may have been entered in a fatal fall, so there the game goes on from the checkpoint. */
    private void startOver(World world, Entity player) {
        // Should the level no longer load, this one carries on, and must have living players.
        world.store(Player.class).forEach((each, marker) -> {
            world.get(each, Lives.class).left = lives.getAsInt();
            revive(world, each);
        });
        if (world.atlas().here() != null) {
            Refuge.recall(world, player);
        } else {
            world.travel("", world.get(player, RespawnPoint.class).entrance, Entity.NONE);
        }
    }

    private boolean areAllOut(World world) {
        Store<Player> players = world.store(Player.class);
        boolean out = true;
        for (int i = 0; i < players.size(); i++) {
            Lives remaining = world.find(players.entity(i), Lives.class);
            Dying dying = world.find(players.entity(i), Dying.class);
            out &= remaining != null
                    && remaining.left <= 0
                    && dying != null
                    && dying.ticks >= respawnTicks.getAsInt() - 1;
        }
        return out;
    }

    /** A game ends once, however many are out. */
    private static boolean speaksForAll(World world, Entity player) {
        return world.store(Player.class).entity(0).equals(player);
    }

    private static void revive(World world, Entity player) {
        Dying.revive(world, player);
        RespawnPoint point = world.get(player, RespawnPoint.class);
        point.place(world, player);
        if (!world.exists(Party.partner(world, player))) {
            world.providers().restore(point.providers);
        }
        world.emit(new Respawned(player));
    }

    private void show(World world, Hud hud, Link.Next next) {
        Entity player = hud.player(world);
        Lives remaining = world.find(player, Lives.class);
        if (remaining != null && areCounted()) {
            hud.entries().add(new Hud.Counter("lives", "life", "idle", remaining.left).briefly(true));
            Dying dying = world.find(player, Dying.class);
            if (remaining.left <= 0 && dying != null && dying.ticks >= respawnTicks.getAsInt()) {
                hud.banner("gameOver", "GAME OVER");
            }
        }
        next.pass();
    }
}
