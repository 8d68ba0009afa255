package dev.hotcart.items;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;

/** Something in the level that gives an ability to the player who touches it, or takes one away. Then it is complete. */
final class AbilityPickUp {
    private static final String ORB = "ability-orb";
    private static final Property<String> ABILITY = Property.text("ability", "");
    private static final Property<Boolean> TAKES = Property.flag("takes", false);
    private static final Property<String> SHEET = Property.text("sheet", ORB);
    private static final int SIZE = 16;

    String ability = "";
    boolean takes;
    String sheet = ORB;

    static void register(Registry registry) {
        registry.component(AbilityPickUp.class);
        Hidden.kind(registry, "ability", AbilityPickUp.class, AbilityPickUp::spawn, AbilityPickUp::appear)
                .with(ABILITY, TAKES, SHEET);
        Touches.on(registry, "touchAbility", AbilityPickUp.class, AbilityPickUp::take);
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, SIZE, SIZE);
        AbilityPickUp pickUp = world.add(spawn.entity(), new AbilityPickUp());
        pickUp.ability = spawn.get(ABILITY).strip();
        pickUp.takes = spawn.get(TAKES);
        pickUp.sheet = spawn.get(SHEET).isBlank() ? ORB : spawn.get(SHEET).strip();
        String cause = pickUp.ability.isEmpty()
                ? "set its property ability, as in dash"
                : Endowments.tryToGrant(world, Entity.NONE, pickUp.ability, true);
        if (cause != null) {
            spawn.warn("this pick-up does nothing: " + cause);
        }
    }

    private static void appear(World world, Entity entity) {
        world.add(entity, Sprite.of(world.get(entity, AbilityPickUp.class).sheet, "idle")).layer = Layers.PROPS + 1;
    }

    /** One whose ability is unknown stays, so that it is still there when its add-on is back. */
    private static void take(World world, Entity player, Entity entity, AbilityPickUp pickUp) {
        if (world.has(entity, Hidden.class)
                || Endowments.tryToGrant(world, player, pickUp.ability, !pickUp.takes) != null) {
            return;
        }
        Body body = world.get(entity, Body.class);
        world.emit(SoundCue.at("pick-up", body));
        world.emit(new Burst("spark", body.x, body.y));
        world.get(entity, Signal.class).complete = true;
        world.remove(entity, AbilityPickUp.class);
        world.remove(entity, Sprite.class);
    }
}
