package dev.hotcart.items;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A lever. Each pull, by hand, by a blow or by activation, activates its targets, and the first completes it. */
@Named("switch")
final class WallSwitch {
    private static final Property<Properties.Reference> TARGET = Property.object("target");
    private static final Property<String> TARGETS = Property.text("targets", "");
    private static final Property<Boolean> ON = Property.flag("on", true);
    private static final Property<Boolean> ONCE = Property.flag("once", false);
    private static final int SIZE = 16;

    List<Entity> targets = new ArrayList<>();
    boolean on;
    boolean once;

    /** The tick of the last pull. A switch is pulled once a tick at most, so switches may target each other. */
    long pulled = -1;

    static void register(Registry registry) {
        Function<World, Map<String, List<MapObject>>> named = registry.perLevel(level -> level.objects().stream()
                .collect(Collectors.groupingBy(object -> object.name().strip())));
        registry.component(WallSwitch.class);
        registry.kind("switch", (world, spawn) -> spawn(world, spawn, named.apply(world)))
                .with(TARGET, TARGETS, ON, ONCE);
        registry.trait("switch", Strikable.class);
        Resistances.offer(registry, "switch", "", DamageTypes.STOMP);
        BooleanSupplier struck = registry.tunable("blowsPullSwitches", true, "Whether a blow pulls a wall switch");
        registry.link("strikeSwitch", Damage.class, (world, damage, next) -> {
            if (world.has(damage.target, WallSwitch.class)) {
                damage.landed = struck.getAsBoolean() && pull(world, damage.target);
                damage.missed = !damage.landed;
            } else {
                next.pass();
            }
        });
        registry.on("pullSwitch", Interacted.class, (world, interacted) -> pull(world, interacted.target()));
        registry.on("activateSwitch", Activated.class, (world, activated) -> pull(world, activated.entity()));
        registry.want(Sheets.tags("switch", "on", "off"));
    }

    private static void spawn(World world, Spawn spawn, Map<String, List<MapObject>> named) {
        WallSwitch lever = world.add(spawn.entity(), new WallSwitch());
        lever.on = spawn.get(ON);
        lever.once = spawn.get(ONCE);
        if (!spawn.entity(TARGET).equals(Entity.NONE)) {
            lever.targets.add(spawn.entity(TARGET));
        }
        for (String typed : spawn.get(TARGETS).split("[,;\\n]", -1)) {
            String name = typed.strip();
            if (named.containsKey(name) && !name.isEmpty()) {
                named.get(name).stream()
                        .map(world::entityOf)
                        .filter(target -> !lever.targets.contains(target))
                        .forEach(lever.targets::add);
            } else if (!name.isEmpty()) {
                spawn.warn("no object is named \"" + name + "\"; \"targets\" takes names with commas between them");
            }
        }
        SpawnBody.fixed(world, spawn, SIZE, SIZE);
        world.add(spawn.entity(), new Signal());
        world.add(spawn.entity(), new Interactable()).prompt = "Switch";
        world.add(spawn.entity(), Sprite.of("switch", lever.animation())).layer = Layers.PROPS;
    }

    /** Returns whether it moved. */
    private static boolean pull(World world, Entity entity) {
        WallSwitch lever = world.find(entity, WallSwitch.class);
        if (lever == null || lever.pulled == world.tick() || (lever.once && lever.pulled >= 0)) {
            return false;
        }
        lever.pulled = world.tick();
        lever.on = !lever.on;
        world.get(entity, Sprite.class).resting = lever.animation();
        world.get(entity, Interactable.class).enabled = !lever.once;
        world.get(entity, Signal.class).complete = true;
        world.emit(SoundCue.at("switch", world.get(entity, Body.class)));
        lever.targets.forEach(target -> Signal.activate(world, target));
        return true;
    }

    private String animation() {
        return on ? "on" : "off";
    }
}
