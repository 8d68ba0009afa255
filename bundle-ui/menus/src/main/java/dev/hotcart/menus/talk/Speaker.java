package dev.hotcart.menus.talk;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.scene.Scenes;
import dev.hotcart.basics.api.scene.StartScene;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.ui.api.Dialogue;

/** A sign or a character, which says its text or plays its scene when the player uses it or a sequence activates it. */
final class Speaker {
    private static final Property<String> TEXT = Property.text("text", "");
    private static final Property<String> NAME = Property.text("speaker", "");
    private static final Property<String> SCENE = Property.text("scene", "");

    String name = "";
    String text = "";

    /** The scene to play in place of the text, or an empty string. */
    String scene = "";

    static void register(Registry registry) {
        registry.component(Speaker.class);
        kind(registry, "sign", "sign", "Read", 24, 28);
        kind(registry, "character", "elder", "Talk", 20, 42);
        registry.on("speak", Interacted.class, (world, used) -> {
            speak(world, used.target(), used.actor());
            turnTowards(world, used.target(), used.actor());
        });
        registry.on("speakOnCue", Activated.class, (world, activated) -> speak(world, activated.entity(), Entity.NONE));
        registry.want(Sheets.tags("sign", "idle"));
        registry.want(Sheets.tags("elder", "idle").forKind("character"));
    }

    private static void kind(Registry registry, String kind, String art, String verb, int width, int height) {
        Property<String> sheet = Property.text("sheet", art);
        registry.kind(kind, (world, spawn) -> {
                    Entity entity = spawn.entity();
                    Speaker speaker = world.add(entity, new Speaker());
                    speaker.name = spawn.get(NAME).strip();
                    speaker.text = spawn.get(TEXT).strip();
                    speaker.scene = spawn.get(SCENE).strip();
                    if (!speaker.scene.isEmpty()) {
                        world.service(Scenes.class)
                                .mistakesIn(world, speaker.scene)
                                .forEach(spawn::warn);
                    } else if (speaker.text.isEmpty()) {
                        spawn.warn("this " + kind + " has nothing to say; set its \"text\" property");
                    }
                    Body body = SpawnBody.drawn(world, spawn, width, height);
                    body.facing = spawn.get(Facing.PROPERTY);
                    String chosen = spawn.get(sheet).strip();
                    world.add(entity, Sprite.of(chosen.isEmpty() ? art : chosen, "idle")).layer = Layers.PROPS;
                    world.add(entity, new Interactable()).prompt = verb;
                    world.add(entity, new Signal());
                })
                .with(TEXT, NAME, SCENE, sheet, Facing.PROPERTY);
    }

    private static void speak(World world, Entity entity, Entity user) {
        Speaker speaker = world.find(entity, Speaker.class);
        if (speaker == null) {
            return;
        }
        Entity listener = world.exists(user) ? user : Player.nearest(world, world.get(entity, Body.class));
        if (!speaker.scene.isEmpty() && world.service(Scenes.class).canPlay(speaker.scene)) {
            world.emit(new StartScene(speaker.scene, listener, entity, speaker.name));
        } else {
            world.get(entity, Signal.class).complete = true;
            world.emit(new Dialogue(speaker.name, speaker.text, listener, entity));
        }
    }

    private static void turnTowards(World world, Entity entity, Entity listener) {
        Body other = world.find(listener, Body.class);
        if (other != null && world.kindOf(entity).equals("character")) {
            Body body = world.get(entity, Body.class);
            body.facing = other.x < body.x ? Facing.LEFT : Facing.RIGHT;
        }
    }
}
