package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.item.Interacted;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.ItemUse;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.item.Reach;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Noise;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens, shuts and unlocks the doors that have a {@link Latch}. */
final class Latches {
    private static final Logger LOG = LoggerFactory.getLogger(Latches.class);

    /** How far the sound of a handle carries, in pixels. */
    private static final double HANDLE_RANGE = 40;

    private Latches() {}

    static void register(Registry registry) {
        registry.component(Latch.class);
        registry.alias("locked", (world, door) -> world.has(door, Latch.class) ? Latch.isLocked(world, door) : null);
        registry.on("workLatch", Interacted.class, Latches::work);
        registry.link("turnKey", ItemUse.class, Latches::turnKey);
        registry.on("checkKeys", LevelStarted.class, (world, started) -> {
            checkKeys(world);
            relabel(world);
        });
        registry.system("labelLatches", Phase.SETTLE, Latches::relabel);
    }

    private static void work(World world, Interacted interacted) {
        Entity door = interacted.target();
        Latch latch = world.find(door, Latch.class);
        if (latch == null) {
            return;
        }
        Inventory inventory = world.find(interacted.actor(), Inventory.class);
        if (latch.key.isEmpty() || (inventory != null && inventory.take(latch.key, 1))) {
            swing(world, interacted.actor(), door, latch);
        } else {
            world.emit(SoundCue.at("locked", world.get(door, Body.class)));
        }
    }

    private static void turnKey(World world, ItemUse use, Link.Next next) {
        Entity door = world.run(new Reach().of(use.actor)).target;
        Latch latch = world.find(door, Latch.class);
        if (latch != null && latch.key.equals(use.item)) {
            use.consumed = true;
            swing(world, use.actor, door, latch);
        } else {
            next.pass();
        }
    }

    private static void swing(World world, Entity actor, Entity door, Latch latch) {
        Body body = world.get(door, Body.class);
        if (!latch.key.isEmpty()) {
            latch.key = "";
            world.emit(SoundCue.at("unlock", body));
        }
        Door.swing(world, door);
        world.emit(new Noise(actor, "door", body.x, body.y, HANDLE_RANGE));
    }

    private static void relabel(World world) {
        Store<Latch> latches = world.store(Latch.class);
        for (int i = 0; i < latches.size(); i++) {
            String key = latches.at(i).key;
            Interactable handle = world.get(latches.entity(i), Interactable.class);
            handle.item = key;
            if (key.isEmpty()) {
                handle.prompt = Door.isOpen(world, latches.entity(i)) ? "Close" : "Open";
            } else {
                Entity nearest = Player.nearest(world, world.get(latches.entity(i), Body.class));
                Inventory inventory = world.find(nearest, Inventory.class);
                handle.prompt = inventory != null && inventory.count(key) > 0 ? "Unlock" : "Locked";
            }
        }
    }

    private static void checkKeys(World world) {
        for (MapObject object : world.level().objects()) {
            Latch latch = world.find(world.entityOf(object), Latch.class);
            if (latch != null
                    && !latch.key.isEmpty()
                    && !world.service(Items.class).exists(latch.key)) {
                LOG.warn(
                        "{}: {}: there is no item \"{}\" to be its key; correct the name, or add it to assets/items",
                        world.level().file().name(),
                        object.describe(),
                        latch.key);
            }
        }
    }
}
