package dev.hotcart.basics.api.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Dying;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bodies that get about, and so can press a button or fall in a pit: living players, things with {@link
 * Weight}, and whatever stands or rolls.
 *
 * <pre>{@code
 * Movers.system(registry, "fans", Fan.class, (world, entity, fan, movers) -> {
 *     for (Entity blown : movers.touching(world, world.get(entity, Body.class))) {
 *         world.emit(Impulse.addY(blown, -1));
 *     }
 * });
 * }</pre>
 */
public final class Movers {
    private final List<Entity> found = new ArrayList<>();
    private @Nullable Space space;

    /** A system's work on one entity. It should move bodies by events, such as {@link Impulse}, and not directly. */
    @FunctionalInterface
    public interface Handler<T> {
        void run(World world, Entity entity, T component, Movers movers);
    }

    private Movers() {}

    /** Runs in the contact phase for each entity that has the component and a body, and is not frozen. */
    public static <T> Order system(Parts parts, String name, Class<T> type, Handler<T> handler) {
        Movers movers = new Movers();
        return parts.system(name, Phase.CONTACT, world -> movers.visit(world, world.store(type), handler));
    }

    private <T> void visit(World world, Store<T> store, Handler<T> handler) {
        space = world.service(Space.class).snapshot();
        try {
            for (int i = 0; i < store.size(); i++) {
                Entity entity = store.entity(i);
                if (!world.isFrozen(entity) && world.has(entity, Body.class)) {
                    handler.run(world, entity, store.at(i), this);
                }
            }
        } finally {
            // Keeping it would keep its bundle in memory after a swap.
            space = null;
        }
    }

    /** The movers that overlap a body. The list is good until the next question. */
    public List<Entity> touching(World world, Body body) {
        return within(world, body.left(), body.top(), body.right(), body.bottom());
    }

    /** The movers that share some area with a box. The list is good until the next question. */
    public List<Entity> within(World world, double left, double top, double right, double bottom) {
        (space != null ? space : world.service(Space.class)).inBox(world, Body.class, left, top, right, bottom, found);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            if (isMover(world, found.get(i))) {
                found.set(kept++, found.get(i));
            }
        }
        while (found.size() > kept) {
            found.remove(found.size() - 1);
        }
        return found;
    }

    private static boolean isMover(World world, Entity entity) {
        Body body = world.get(entity, Body.class);
        boolean getsAbout = body.grounded
                || body.stance == Stance.ROLLING
                || world.has(entity, Weight.class)
                || world.has(entity, Player.class);
        return getsAbout && !world.has(entity, Dying.class);
    }
}
