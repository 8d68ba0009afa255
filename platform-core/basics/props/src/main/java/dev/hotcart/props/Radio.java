package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.SoundLoop;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;

/** A radio that using or activating switches. It is no part of the mixer, so a level has one hash with or without sound. */
final class Radio {
    private static final String KIND = "radio";
    private static final Property<String> MUSIC = Property.text("music", "radio");
    private static final Property<Integer> RANGE = Property.integer("range", 320, 1, 100_000);
    private static final Property<Boolean> ON = Property.flag("on", true);
    private static final int SIZE = 16;

    private Radio() {}

    static void register(Registry registry) {
        registry.kind(KIND, Radio::spawn).with(MUSIC, RANGE, ON);
        registry.on("useRadio", Interacted.class, (world, used) -> toggle(world, used.target()));
        registry.on("activateRadio", Activated.class, (world, activated) -> toggle(world, activated.entity()));
        registry.want(Sheets.tags("radio", "on", "off"));
    }

    private static void spawn(World world, Spawn spawn) {
        Entity entity = spawn.entity();
        SpawnBody.fixed(world, spawn, SIZE, SIZE);
        SoundLoop loop = world.add(entity, new SoundLoop());
        loop.music = spawn.get(MUSIC).strip();
        loop.range = spawn.get(RANGE);
        loop.on = spawn.get(ON);
        world.add(entity, Sprite.of(KIND, loop.on ? "on" : "off")).layer = Layers.PROPS;
        world.add(entity, new Interactable());
        world.add(entity, new Signal());
    }

    private static void toggle(World world, Entity entity) {
        if (world.kindOf(entity).equals(KIND)) {
            SoundLoop loop = world.get(entity, SoundLoop.class);
            loop.on = !loop.on;
            world.get(entity, Sprite.class).resting = loop.on ? "on" : "off";
            world.get(entity, Signal.class).complete = true;
            world.emit(SoundCue.at("switch", world.get(entity, Body.class)));
        }
    }
}
