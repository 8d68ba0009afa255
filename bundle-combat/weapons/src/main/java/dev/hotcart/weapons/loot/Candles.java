package dev.hotcart.weapons.loot;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Persistence;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.combat.api.Spoils;
import dev.hotcart.stealth.api.Light;

/** The kind {@code candle}: a target with one hit point and a {@link Light}, which goes out with it. */
final class Candles {
    private static final Property<String> DROPS = Property.text("drops", Prize.HEART.word);
    private static final Property<Integer> RADIUS = Property.integer("radius", 88, 1, 1024);

    private static final int WIDTH = 12;
    private static final int HEIGHT = 20;
    private static final int FLAME = 0xFFE0B0;

    /** Marks a candle. */
    static final class Wick {}

    private Candles() {}

    static void register(Registry registry) {
        registry.component(Wick.class);
        registry.link("staySnuffed", Persistence.class, (world, question, next) -> {
            question.persists |= world.has(question.entity, Wick.class);
            next.pass();
        });
        registry.kind("candle", (world, spawn) -> {
                    spawn(world, spawn);
                    Spoils.give(world, spawn, DROPS);
                })
                .with(DROPS, RADIUS);
        registry.trait("candle", Strikable.class);
        Resistances.offer(registry, "candle");
        registry.on("snuff", Died.class, Candles::snuff);
        registry.want(Sheets.tags("candle", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        Entity candle = spawn.entity();
        world.add(candle, Body.standingOn(spawn.x(), spawn.y(), WIDTH, HEIGHT));
        world.add(candle, new Wick());
        world.add(candle, Health.of(1));
        world.add(candle, new Signal()).active = true;
        world.add(candle, Sprite.of("candle", "idle")).layer = Layers.PROPS;
        Light light = world.add(candle, new Light());
        light.colour = FLAME;
        light.radius = spawn.get(RADIUS);
    }

    private static void snuff(World world, Died died) {
        if (world.has(died.entity(), Wick.class)) {
            Body body = world.get(died.entity(), Body.class);
            world.emit(SoundCue.at("snuff", body));
            world.emit(new Burst("ember", body.x, body.top()));
        }
    }
}
