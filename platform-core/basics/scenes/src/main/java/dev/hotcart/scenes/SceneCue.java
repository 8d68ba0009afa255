package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.scene.Scenes;
import dev.hotcart.basics.api.scene.StartScene;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;

/** The kind {@code scene}. It plays when it is activated, touched or used, and is complete when its scene has ended. */
final class SceneCue {
    private static final Property<String> SCENE = Property.text("scene", "");
    private static final Property<Boolean> TOUCH = Property.flag("touch", true);
    private static final Property<Boolean> ONCE = Property.flag("once", true);
    private static final Property<String> PROMPT = Property.text("prompt", "");
    private static final int SIZE = 16;

    String scene = "";
    boolean touch;
    boolean once;
    boolean started;

    /** Whether a player touched it in this tick, and in the one before. Only coming in starts the scene. */
    boolean touched;

    boolean wasTouched;

    static void register(Registry registry) {
        registry.component(SceneCue.class);
        registry.kind("scene", SceneCue::spawn).with(SCENE, TOUCH, ONCE, PROMPT);
        Touches.on(registry, "touchScene", SceneCue.class, (world, player, entity, cue) -> {
            if (cue.touch && !cue.touched && !cue.wasTouched) {
                start(world, entity, player);
            }
            cue.touched = cue.touch;
        });
        registry.on("useScene", Interacted.class, (world, used) -> start(world, used.target(), used.actor()));
        registry.on("activateScene", Activated.class, (world, activated) -> {
            if (world.has(activated.entity(), SceneCue.class)) {
                start(world, activated.entity(), Player.nearest(world, world.get(activated.entity(), Body.class)));
            }
        });
        registry.system("settleSceneCues", Phase.THINK, SceneCue.class, Signal.class, (world, entity, cue, signal) -> {
            cue.wasTouched = cue.touched;
            cue.touched = false;
            // Its scene may have ended on another map.
            signal.complete |= cue.started && !Playing.in(world).involves(entity);
        });
    }

    private static void spawn(World world, Spawn spawn) {
        SceneCue cue = world.add(spawn.entity(), new SceneCue());
        String prompt = spawn.get(PROMPT).strip();
        cue.scene = spawn.get(SCENE).strip();
        cue.once = spawn.get(ONCE);
        cue.touch = spawn.get(TOUCH) && prompt.isEmpty() && SpawnBody.width(spawn, 0) > 0;
        SpawnBody.drawn(world, spawn, SIZE, SIZE);
        world.add(spawn.entity(), new Signal());
        if (!prompt.isEmpty()) {
            world.add(spawn.entity(), new Interactable()).prompt = prompt;
        }
        if (cue.scene.isEmpty()) {
            spawn.warn("this scene has nothing to play; set its \"scene\" property");
        } else {
            world.service(Scenes.class).mistakesIn(world, cue.scene).forEach(spawn::warn);
        }
    }

    private static void start(World world, Entity entity, Entity player) {
        SceneCue cue = world.find(entity, SceneCue.class);
        if (cue == null || (cue.once && cue.started)) {
            return;
        }
        cue.started = true;
        Signal signal = world.get(entity, Signal.class);
        signal.active = true;
        signal.complete = false;
        Interactable interactable = world.find(entity, Interactable.class);
        if (interactable != null) {
            interactable.enabled = !cue.once;
        }
        if (!cue.scene.isEmpty()) {
            world.emit(new StartScene(cue.scene, player, entity, ""));
        }
    }
}
