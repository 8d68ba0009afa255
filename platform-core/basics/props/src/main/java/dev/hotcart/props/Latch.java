package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Items;

/** Marks a door that is worked by hand. */
final class Latch {
    static final Property<Boolean> MANUAL = Property.flag("manual", false);
    static final Property<String> KEY = Property.text("key", "");

    /** The item that unlocks it, or an empty string once it is unlocked. */
    String key = "";

    /** Gives a door a latch, if its properties ask for one. */
    static void fit(World world, Spawn spawn, boolean open) {
        String key = Items.normalised(spawn.get(KEY));
        if (open && !key.isEmpty()) {
            spawn.warn("this door starts open, so it needs no key; clear \"open\" or \"key\"");
        }
        if (spawn.get(MANUAL) || !key.isEmpty()) {
            world.add(spawn.entity(), new Latch()).key = open ? "" : key;
            world.add(spawn.entity(), new Interactable());
        }
    }

    static boolean isLocked(World world, Entity door) {
        Latch latch = world.find(door, Latch.class);
        return latch != null && !latch.key.isEmpty();
    }
}
