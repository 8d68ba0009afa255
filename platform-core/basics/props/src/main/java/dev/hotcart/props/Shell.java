package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Findings;
import dev.hotcart.api.Link;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.signal.Tally;
import dev.hotcart.basics.api.space.Touches;

/** A collectable. It is complete once collected, and its entity stays so that scripts can still ask about it. */
final class Shell {
    private static final int APPEAR_TICKS = 18;

    static void register(Registry registry) {
        registry.component(Shell.class);
        registry.component(Appearing.class);
        registry.component(Purse.class).kept();
        registry.alias("shells", Purse.class, "shells");
        registry.trait(Player.KIND, Purse.class);
        Hidden.kind(registry, "shell", Shell.class, Shell::spawn, Shell::appear);
        registry.system("settleShells", Phase.THINK, Appearing.class, Sprite.class, Shell::settle);
        Touches.on(
                registry,
                "collectShell",
                Shell.class,
                (world, player, entity, shell) -> collect(world, player, entity));
        registry.link("shells", Hud.class, Shell::show)
                .first()
                .after(PartNames.HEARTS)
                .after(PartNames.LIVES);
        registry.link("tallyShells", Tally.class, (world, tally, next) -> {
                    tally.completed(world, "shells", "shell", "shell", "idle");
                    next.pass();
                })
                .first();
        registry.link("foundShells", Findings.class, (world, findings, next) -> {
                    world.store(Player.class).forEach((player, marker) -> {
                        Purse purse = world.find(player, Purse.class);
                        findings.add(
                                new Findings.Found("shells", "shell", "idle", purse == null ? 0 : purse.shells, 0));
                    });
                    next.pass();
                })
                .first();
        registry.link("holdShells", Holding.class, Shell::hold).last();
        registry.want(Sheets.tags("shell", "idle", "appear"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, 16, 16);
        world.add(spawn.entity(), new Shell());
    }

    private static void appear(World world, Entity entity) {
        boolean revealed = world.has(entity, Hidden.class);
        world.add(entity, Sprite.of("shell", revealed ? "appear" : "idle")).layer = Layers.PROPS + 1;
        if (revealed) {
            world.add(entity, new Appearing());
        }
    }

    private static void settle(World world, Entity entity, Appearing appearing, Sprite sprite) {
        if (++appearing.ticks >= APPEAR_TICKS) {
            sprite.resting = "idle";
            world.remove(entity, Appearing.class);
        }
    }

    private static void collect(World world, Entity player, Entity entity) {
        Signal signal = world.get(entity, Signal.class);
        Purse purse = world.find(player, Purse.class);
        if (purse == null || !signal.active || signal.complete) {
            return;
        }
        signal.complete = true;
        purse.shells++;
        world.remove(entity, Shell.class);
        world.remove(entity, Appearing.class);
        world.remove(entity, Sprite.class);
        Body body = world.get(entity, Body.class);
        world.emit(SoundCue.at("shell", body));
        world.emit(new Burst("spark", body.x, body.y));
    }

    private static void hold(World world, Holding holding, Link.Next next) {
        Purse purse = world.find(holding.actor, Purse.class);
        holding.known = holding.name.equals("shells") || holding.name.equals("shell");
        if (!holding.known) {
            next.pass();
        } else if (purse != null) {
            holding.count = purse.shells;
            holding.room = Integer.MAX_VALUE - Math.max(0, purse.shells);
            purse.shells += holding.change;
        }
    }

    private static void show(World world, Hud hud, Link.Next next) {
        Purse purse = world.find(hud.player(world), Purse.class);
        if (purse != null && (purse.shells > 0 || world.store(Shell.class).size() > 0)) {
            hud.entries().add(new Hud.Counter("shells", "shell", "idle", purse.shells).briefly(true));
        }
        next.pass();
    }

    /** What a player has collected. */
    static final class Purse {
        int shells;
    }

    /** A shell that has just been revealed. It can be collected already. */
    @Named("appearingShell")
    static final class Appearing {
        int ticks;
    }
}
