package dev.hotcart.basics.api.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Dying;

/**
 * Systems that run in the contact phase while a living player overlaps something.
 *
 * <pre>{@code
 * Touches.on(registry, "collectGem", Gem.class, (world, player, entity, gem) -> world.despawn(entity));
 * }</pre>
 */
public final class Touches {
    private Touches() {}

    /** Runs once a tick for each player and each overlapped entity that has the component, unless either is frozen. */
    public static <T> Order on(Parts parts, String name, Class<T> type, Handler<T> handler) {
        return parts.system(name, Phase.CONTACT, Player.class, Body.class, (world, player, marker, body) -> {
            if (!world.has(player, Dying.class)) {
                visit(world, player, body, world.store(type), handler);
            }
        });
    }

    private static <T> void visit(World world, Entity player, Body body, Store<T> props, Handler<T> handler) {
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < props.size(); i++) {
            Entity prop = props.entity(i);
            Body box = bodies.find(prop);
            if (box != null && box.overlaps(body) && !world.isFrozen(prop)) {
                handler.touch(world, player, prop, props.at(i));
            }
        }
    }

    /** What a touch does. */
    @FunctionalInterface
    public interface Handler<T> {
        void touch(World world, Entity player, Entity prop, T component);
    }
}
