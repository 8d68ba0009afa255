package dev.hotcart.items;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Touches;

/** Some of an item, lying in the level. What does not fit in the stack stays, and it is complete when all is taken. */
final class PickUp {
    private static final Property<String> ITEM = Property.text("item", "key");
    private static final Property<Integer> COUNT = Property.integer("count", 1, 1, ItemLibrary.LARGEST_STACK);
    private static final Property<Boolean> MANUAL = Property.flag("manual", false);
    private static final int SIZE = 16;

    String item = "";
    int count;

    /** Whether it waits for {@code interact}. Otherwise a touch takes it. */
    boolean manual;

    static void register(Registry registry) {
        registry.component(PickUp.class);
        Hidden.kind(registry, "item", PickUp.class, PickUp::spawn, PickUp::appear)
                .with(ITEM, COUNT, MANUAL);
        Touches.on(registry, "touchItem", PickUp.class, (world, player, entity, pickUp) -> {
            if (!pickUp.manual) {
                pickUp.take(world, player, entity);
            }
        });
        registry.on("takeItem", Interacted.class, (world, interacted) -> {
            PickUp pickUp = world.find(interacted.target(), PickUp.class);
            if (pickUp != null) {
                pickUp.take(world, interacted.actor(), interacted.target());
            }
        });
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, SIZE, SIZE);
        PickUp pickUp = world.add(spawn.entity(), new PickUp());
        pickUp.item = Items.normalised(spawn.get(ITEM));
        pickUp.count = spawn.get(COUNT);
        pickUp.manual = spawn.get(MANUAL);
        if (!world.service(Items.class).exists(pickUp.item)) {
            spawn.warn("there is no item \"" + pickUp.item + "\", so it is a plain bag; correct the name, or add"
                    + " assets/items/" + pickUp.item + ".toml");
        }
    }

    private static void appear(World world, Entity entity) {
        PickUp pickUp = world.get(entity, PickUp.class);
        Item item = world.service(Items.class).describe(pickUp.item);
        world.add(entity, Sprite.of(item.sheet(), item.icon())).layer = Layers.PROPS + 1;
        if (pickUp.manual) {
            world.add(entity, new Interactable()).prompt = "Take";
        }
    }

    private void take(World world, Entity actor, Entity entity) {
        Inventory inventory = world.find(actor, Inventory.class);
        if (inventory == null || world.has(entity, Hidden.class)) {
            return;
        }
        int taken = Math.min(count, world.service(Items.class).describe(item).stack() - inventory.count(item));
        if (taken <= 0) {
            return;
        }
        inventory.add(item, taken);
        count -= taken;
        Body body = world.get(entity, Body.class);
        world.emit(SoundCue.at("pick-up", body));
        world.emit(new Burst("spark", body.x, body.y));
        if (count == 0) {
            world.get(entity, Signal.class).complete = true;
            world.remove(entity, PickUp.class);
            world.remove(entity, Sprite.class);
            world.remove(entity, Interactable.class);
        }
    }
}
