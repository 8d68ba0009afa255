package dev.hotcart.items;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Review;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.ItemUse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the keys {@code grants} and {@code revokes} of item files: on use, or else on coming by the item. */
final class Endowments {
    private static final Logger LOG = LoggerFactory.getLogger(Endowments.class);

    private final ItemLibrary library;

    /**
     * One ability that an item gives or takes.
     *
     * @param name its place in the item's file
     */
    record Change(Data name, boolean has) {}

    /** The carried items that have had their effect. Only an actor who has had such an item has this. */
    static final class Endowed {
        List<String> items = new ArrayList<>();
    }

    Endowments(Registry registry, ItemLibrary library) {
        this.library = library;
        registry.component(Endowed.class).kept();
        registry.system("endow", Phase.SETTLE, Inventory.class, this::catchUp);
        registry.link("endow", ItemUse.class, this::use);
        registry.review(this::review);
    }

    /** Returns why there is no such ability, or null if all is well. {@link Entity#NONE} tries only the name. */
    static @Nullable String tryToGrant(World world, Entity entity, String ability, boolean has) {
        try {
            world.grant(entity, ability, has);
            return null;
        } catch (Problem unknown) {
            return unknown.getMessage();
        }
    }

    /** It looks at the inventory itself, since any bundle may add to that. */
    void catchUp(World world, Entity actor, Inventory inventory) {
        Endowed endowed = world.find(actor, Endowed.class);
        for (int i = endowed == null ? -1 : endowed.items.size() - 1; endowed != null && i >= 0; i--) {
            if (inventory.count(endowed.items.get(i)) == 0) {
                endowed.items.remove(i);
            }
        }
        for (int i = 0; i < inventory.size(); i++) {
            String item = inventory.stack(i).item();
            if (library.changes(item).isEmpty() || library.describe(item).usable()) {
                continue;
            }
            endowed = endowed == null ? world.add(actor, new Endowed()) : endowed;
            if (!endowed.items.contains(item)) {
                endowed.items.add(item);
                apply(world, actor, item);
            }
        }
    }

    /** An item that would change nothing is not used up for this. */
    private void use(World world, ItemUse use, Link.Next next) {
        boolean changed = library.describe(use.item).usable() && apply(world, use.actor, use.item);
        next.pass();
        use.consumed |= changed;
    }

    /** Returns whether the actor's abilities have changed. */
    private boolean apply(World world, Entity actor, String item) {
        boolean changed = false;
        for (Change change : library.changes(item)) {
            String ability = change.name().text().strip();
            String cause = tryToGrant(world, Entity.NONE, ability, true);
            if (cause == null) {
                changed |= world.can(actor, ability) != change.has();
                world.grant(actor, ability, change.has());
            } else {
                LOG.warn("{}", change.name().problem(cause).getMessage());
            }
        }
        return changed;
    }

    private void review(World world, Review review) {
        for (String item : review.assets().names("items", ".toml")) {
            for (Change change : library.changes(item)) {
                String cause =
                        tryToGrant(world, Entity.NONE, change.name().text().strip(), true);
                if (cause != null) {
                    review.fail(String.valueOf(change.name().problem(cause).getMessage()));
                }
            }
        }
    }
}
