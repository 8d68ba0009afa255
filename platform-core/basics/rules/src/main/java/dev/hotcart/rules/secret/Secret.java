package dev.hotcart.rules.secret;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Findings;
import dev.hotcart.api.Link;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.signal.Tally;
import dev.hotcart.basics.api.space.Touches;
import java.util.ArrayList;
import java.util.List;

/** An unseen box that is found, and complete, once a player has entered it. */
public final class Secret {
    private static final String KIND = "secret";

    /** The secrets of the whole game that have been found, each by its map and place, since a plain level forgets them. */
    @Named("secretsFound")
    static final class Found {
        final List<String> places = new ArrayList<>();
    }

    public static void register(Registry registry) {
        registry.component(Secret.class);
        registry.singleton(Found.class, Scope.WORLD).kept();
        registry.link("foundSecrets", Findings.class, (world, findings, next) -> {
            findings.add(new Findings.Found(
                    "secrets", KIND, "idle", world.singleton(Found.class).places.size(), 0));
            next.pass();
        });
        registry.kind(KIND, Secret::spawn);
        Touches.on(
                registry, "findSecret", Secret.class, (world, player, entity, secret) -> find(world, player, entity));
        registry.link("showSecrets", Hud.class, Secret::show);
        registry.link("tallySecrets", Tally.class, (world, tally, next) -> {
                    tally.completed(world, "secrets", KIND, KIND, "idle");
                    next.pass();
                })
                .last();
        registry.want(Sheets.tags(KIND, "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 16, 16);
        world.add(spawn.entity(), new Secret());
        world.add(spawn.entity(), new Signal()).active = true;
    }

    private static void find(World world, Entity player, Entity secret) {
        Signal signal = world.get(secret, Signal.class);
        if (!signal.complete) {
            signal.complete = true;
            remember(world, world.get(secret, Body.class));
            Body body = world.get(player, Body.class);
            world.emit(SoundCue.at("secret", body));
            world.emit(new Burst("star", body.x, body.top()));
        }
    }

    private static void remember(World world, Body secret) {
        String map = world.level().file().name().replaceFirst(".*[/\\\\:]", "");
        String place = map + " " + (int) secret.x + " " + (int) secret.y;
        List<String> places = world.singleton(Found.class).places;
        if (!places.contains(place)) {
            places.add(place);
        }
    }

    private static void show(World world, Hud hud, Link.Next next) {
        Store<Secret> secrets = world.store(Secret.class);
        int found = 0;
        for (int i = 0; i < secrets.size(); i++) {
            found += world.get(secrets.entity(i), Signal.class).complete ? 1 : 0;
        }
        if (found > 0 && hud.isFirst(world)) {
            hud.entries()
                    .add(new Hud.Counter("secrets", KIND, "idle", found)
                            .outOf(secrets.size())
                            .briefly(true));
        }
        next.pass();
    }
}
