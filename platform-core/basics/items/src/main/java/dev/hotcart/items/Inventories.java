package dev.hotcart.items;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Findings;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.ItemUse;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.life.Dying;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Hud;
import dev.hotcart.basics.api.show.SoundCue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The player's inventory: what is in hand, using it, showing it, and its names in scripts. */
public final class Inventories {
    private Inventories() {}

    public static void register(Registry registry) {

        ItemLibrary library = new ItemLibrary(registry);
        Endowments endowments = new Endowments(registry, library);
        registry.provide(Items.class, library);
        registry.trait(Player.KIND, Inventory.class);
        registry.system("handleItems", Phase.THINK, Inventory.class, Controls.class, Inventories::handle);
        registry.link("heal", ItemUse.class, Inventories::heal).last();
        registry.link("items", Hud.class, Inventories::show);
        registry.link("foundItems", Findings.class, Inventories::tell).last();
        registry.link("holdItems", Holding.class, Inventories::hold);
        registry.edit("give ITEM [COUNT] [PLAYER]", (world, call) -> {
            give(world, call);
            Entity player = Player.meant(world, call, 2);
            endowments.catchUp(world, player, inventoryOf(world, player));
        });
        registry.edit("use-item ITEM [PLAYER]", Inventories::useByName);
        registry.alias("inHand", Inventory.class, "inHand");
        registry.alias("items", Inventories::list);
        PickUp.register(registry);
    }

    private static void handle(World world, Entity actor, Inventory inventory, Controls controls) {
        if (controls.pressed(Actions.NEXT_ITEM)) {
            controls.spend(Actions.NEXT_ITEM);
            takeNext(world, inventory);
        }
        if (controls.pressed(Actions.ITEM) && inventory.count(inventory.inHand) > 0) {
            controls.spend(Actions.ITEM);
            use(world, actor, inventory, inventory.inHand);
        }
        if (inventory.count(inventory.inHand) == 0) {
            takeNext(world, inventory);
        }
    }

    /** Puts the next usable item in hand, going round. */
    private static void takeNext(World world, Inventory inventory) {
        int present = inventory.size() - 1;
        while (present >= 0 && !inventory.stack(present).item().equals(inventory.inHand)) {
            present--;
        }
        inventory.inHand = "";
        for (int step = 1; step <= inventory.size() && inventory.inHand.isEmpty(); step++) {
            String item = inventory.stack((present + step) % inventory.size()).item();
            inventory.inHand = world.service(Items.class).describe(item).usable() ? item : "";
        }
    }

    private static void use(World world, Entity actor, Inventory inventory, String item) {
        if (!world.has(actor, Dying.class) && world.run(new ItemUse(actor, item)).consumed) {
            inventory.take(item, 1);
        }
    }

    /** Nothing is wasted on someone who is well. */
    private static void heal(World world, ItemUse use, Link.Next next) {
        int heals = world.service(Items.class).describe(use.item).heals();
        Health health = world.find(use.actor, Health.class);
        if (heals == 0 || health == null || health.points >= health.max) {
            next.pass();
            return;
        }
        health.points = Math.min(health.max, health.points + heals);
        use.consumed = true;
        Body body = world.get(use.actor, Body.class);
        world.emit(SoundCue.at("heal", body));
        world.emit(new Burst("spark", body.x, body.y));
    }

    /** What cannot be put in hand, such as keys, is always on show. Of the rest, only what is in hand. */
    private static void show(World world, Hud hud, Link.Next next) {
        Inventory inventory = world.find(hud.player(world), Inventory.class);
        if (inventory != null) {
            for (Inventory.Stack stack : inventory.stacks()) {
                Item item = world.service(Items.class).describe(stack.item());
                if (!item.usable() || item.name().equals(inventory.inHand)) {
                    Hud.Counter counter =
                            new Hud.Counter("item:" + item.name(), item.sheet(), item.icon(), stack.count());
                    hud.entries().add(item.stack() == 1 ? counter.asEquipment() : counter);
                }
            }
        }
        next.pass();
    }

    private static void tell(World world, Findings findings, Link.Next next) {
        world.store(Player.class).forEach((player, marker) -> {
            Inventory inventory = world.find(player, Inventory.class);
            for (int i = 0; inventory != null && i < inventory.size(); i++) {
                Inventory.Stack stack = inventory.stack(i);
                Item item = world.service(Items.class).describe(stack.item());
                findings.add(new Findings.Found("item " + stack.item(), item.sheet(), item.icon(), stack.count(), 0));
            }
        });
        next.pass();
    }

    private static void hold(World world, Holding holding, Link.Next next) {
        Items items = world.service(Items.class);
        Inventory inventory = world.find(holding.actor, Inventory.class);
        holding.known = isDescribed(items, holding.name);
        if (!holding.known) {
            next.pass();
        } else if (inventory != null) {
            holding.count = inventory.count(holding.name);
            holding.room = Math.max(0, items.describe(holding.name).stack() - holding.count);
            if (holding.change != 0) {
                inventory.add(holding.name, holding.change);
            }
        }
    }

    private static boolean isDescribed(Items items, String name) {
        try {
            return items.exists(name);
        } catch (Problem reportedWithItsFile) {
            return false;
        }
    }

    private static void give(World world, Call call) {
        String name = Items.normalised(call.text(0));
        int count = call.arguments().size() > 1 ? call.integer(1) : 1;
        if (!world.service(Items.class).exists(name)) {
            throw new Problem("there is no item \"" + name + "\"; describe it in assets/items/" + name + ".toml");
        }
        Inventory inventory = inventoryOf(world, Player.meant(world, call, 2));
        int room = world.service(Items.class).describe(name).stack() - inventory.count(name);
        if (count < 1 || count > room) {
            throw new Problem(
                    "cannot give " + count + " of \"" + name + "\"; the player has room for " + Math.max(0, room));
        }
        inventory.add(name, count);
    }

    private static void useByName(World world, Call call) {
        String name = Items.normalised(call.text(0));
        Entity player = Player.meant(world, call, 1);
        Inventory inventory = inventoryOf(world, player);
        if (inventory.count(name) == 0) {
            throw new Problem("the player carries no \"" + name + "\"; `get player.items` lists what they have");
        }
        use(world, player, inventory, name);
    }

    private static Inventory inventoryOf(World world, Entity player) {
        Inventory inventory = world.find(player, Inventory.class);
        if (inventory == null) {
            throw new Problem("there is no player to carry anything; start a level that has one");
        }
        return inventory;
    }

    private static @Nullable String list(World world, Entity entity) {
        Inventory inventory = world.find(entity, Inventory.class);
        if (inventory == null) {
            return null;
        }
        return inventory.size() == 0
                ? "none"
                : inventory.stacks().stream()
                        .map(stack -> stack.item() + ":" + stack.count())
                        .collect(Collectors.joining(","));
    }
}
