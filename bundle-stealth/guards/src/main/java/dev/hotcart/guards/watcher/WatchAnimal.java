package dev.hotcart.guards.watcher;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Heard;

/** The {@code animal} kind: a goose that turns to noises, and honks at the player loudly enough to bring guards. */
final class WatchAnimal {
    private static final Property<String> CONE = Property.text("cone", "animal");
    private static final Property<Double> RANGE = Property.number("range", 280, 0, 4096);
    private static final Property<Integer> HEALTH = Property.integer("health", 1, 1, 9999);
    private static final int WIDTH = 16;
    private static final int HEIGHT = 22;
    private static final int CRY_TICKS = 45;
    private static final int WARY_TICKS = 240;
    private static final double KEENNESS = 1.5;

    /** How far its cry carries, in pixels. */
    double range;

    int quiet;
    int wary;

    static void register(Registry registry, Resource<Cone> cones) {
        registry.component(WatchAnimal.class);
        registry.kind("animal", (world, spawn) -> spawn(world, spawn, cones))
                .with(Facing.PROPERTY, Watchers.THRESHOLD, CONE, RANGE);
        registry.system(
                "animals",
                Phase.SETTLE,
                WatchAnimal.class,
                Eyes.class,
                (world, entity, animal, eyes) -> animal.watch(world, entity, eyes));
        Resistances.offer(registry, "animal");
        registry.extend("animal", (world, spawn) -> {
                    world.add(spawn.entity(), new Weight());
                    world.add(spawn.entity(), Health.of(spawn.get(HEALTH)));
                })
                .with(HEALTH);
        registry.on("startleAnimal", Heard.class, WatchAnimal::startle);
        registry.want(Sheets.tags("goose", "idle", "honk").forKind("animal"));
    }

    private static void spawn(World world, Spawn spawn, Resource<Cone> cones) {
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), WIDTH, HEIGHT)).facing =
                spawn.get(Facing.PROPERTY);
        Watchers.addEyes(world, spawn, CONE, cones);
        world.add(spawn.entity(), new WatchAnimal()).range = spawn.get(RANGE);
        world.add(spawn.entity(), new Ears()).keenness = KEENNESS;
        world.add(spawn.entity(), new Signal());
        world.add(spawn.entity(), Sprite.of("goose", "idle"));
    }

    private static void startle(World world, Heard heard) {
        WatchAnimal animal = world.find(heard.listener(), WatchAnimal.class);
        if (animal != null && !world.get(heard.listener(), Eyes.class).sees) {
            Body body = world.get(heard.listener(), Body.class);
            body.facing = body.facing.towards(heard.noise().x() - body.x);
            animal.wary = WARY_TICKS;
        }
    }

    private void watch(World world, Entity entity, Eyes eyes) {
        quiet = Math.max(0, quiet - 1);
        wary = eyes.sees ? WARY_TICKS : Math.max(0, wary - 1);
        if (eyes.sees && quiet == 0) {
            Body body = world.get(entity, Body.class);
            quiet = CRY_TICKS;
            world.get(entity, Signal.class).complete = true;
            world.emit(new Noise(entity, "cry", body.x, body.y, range));
            world.emit(SoundCue.at("honk", body));
        }
        eyes.alert = wary > 0 ? "wary" : "relaxed";
        world.get(entity, Sprite.class).resting = quiet > 0 ? "honk" : "idle";
    }
}
