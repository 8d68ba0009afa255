package dev.hotcart.light;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Persistence;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import dev.hotcart.stealth.api.Light;

/** The {@code light} kind. Activation or use switches it, and a blow puts it out. */
final class Lamp {
    private static final Property<Properties.Colour> COLOUR = Property.colour("colour", 0xFFFFFFFF);
    private static final Property<Double> RADIUS = Property.number("radius", 96, 0, 4096);
    private static final Property<Double> INTENSITY = Property.number("intensity", Falloff.FULL, 0, 10_000);
    private static final Property<Boolean> ON = Property.flag("on", true);
    private static final Property<Boolean> SWITCHABLE = Property.flag("switchable", false);
    private static final Property<Boolean> FRAGILE = Property.flag("fragile", true);
    private static final Property<Boolean> FIXTURE = Property.flag("fixture", true);
    private static final int SIZE = 16;

    static void register(Registry registry) {
        registry.component(Lamp.class);
        registry.link("stayAsLeft", Persistence.class, (world, question, next) -> {
            question.persists |= world.has(question.entity, Lamp.class);
            next.pass();
        });
        registry.kind("light", Lamp::spawn).with(COLOUR, RADIUS, INTENSITY, ON, SWITCHABLE, FRAGILE, FIXTURE);
        registry.on("activateLamp", Activated.class, (world, activated) -> toggle(world, activated.entity()));
        registry.on("useLamp", Interacted.class, (world, interacted) -> {
            if (world.has(interacted.target(), Interactable.class)) {
                toggle(world, interacted.target());
            }
        });
        Resistances.offer(registry, "light");
        registry.extend("light", (world, spawn) -> {
            if (world.has(spawn.entity(), Health.class)) {
                world.add(spawn.entity(), new Strikable());
            }
        });
        registry.link("putOut", Damage.class, Lamp::putOut);
        registry.link("lampPose", Pose.class, (world, pose, next) -> {
                    if (!world.get(pose.entity, Light.class).on) {
                        pose.animation = "off";
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(Lamp.class);
        registry.want(Sheets.tags("lamp", "on", "off"));
    }

    private static void spawn(World world, Spawn spawn) {
        Entity entity = spawn.entity();
        world.add(entity, TerrainPoint.fixture(world, spawn, SIZE));
        world.add(entity, new Lamp());
        world.add(entity, new Signal());
        Light light = world.add(entity, new Light());
        light.colour = spawn.get(COLOUR).argb() & 0xFFFFFF;
        light.radius = spawn.get(RADIUS);
        light.intensity = spawn.get(INTENSITY);
        light.on = spawn.get(ON);
        if (spawn.get(SWITCHABLE)) {
            world.add(entity, new Interactable()).prompt = "Switch";
        }
        if (spawn.get(FIXTURE)) {
            world.add(entity, Sprite.of("lamp", light.on ? "on" : "off")).resting = "on";
            world.get(entity, Sprite.class).layer = Layers.PROPS;
            if (spawn.get(FRAGILE)) {
                world.add(entity, Health.of(1));
            }
        }
    }

    private static void toggle(World world, Entity entity) {
        if (world.has(entity, Lamp.class)) {
            Light light = world.get(entity, Light.class);
            light.on = !light.on;
            world.get(entity, Signal.class).complete = true;
            world.emit(SoundCue.at(light.on ? "light-on" : "light-off", world.get(entity, Body.class)));
        }
    }

    private static void putOut(World world, Damage damage, Link.Next next) {
        if (!world.has(damage.target, Lamp.class)) {
            next.pass();
        } else if (world.has(damage.target, Health.class) && world.get(damage.target, Light.class).on) {
            Body body = world.get(damage.target, Body.class);
            damage.landed = true;
            toggle(world, damage.target);
            world.emit(new Burst("ember", body.x, body.y));
        } else {
            damage.missed = true;
        }
    }
}
