package dev.hotcart.basics.api.signal;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;

/**
 * Lets an entity trigger a sequence or be a member of one. Its kind says what the two moments mean: it acts when it is
 * {@linkplain Activated activated}, and sets {@link #complete} when it is done. A sequence starts when its trigger is
 * complete. An entity that is gone, such as a defeated enemy, counts as complete, with or without this component.
 *
 * <pre>{@code
 * registry.kind("gong", (world, spawn) -> world.add(spawn.entity(), new Signal()));
 * registry.on("ring", Activated.class, (world, activated) -> {
 *     if (world.kindOf(activated.entity()).equals("gong")) {
 *         world.get(activated.entity(), Signal.class).complete = true;
 *     }
 * });
 * }</pre>
 */
public final class Signal {
    /** Whether it has been activated, or needed no activation. Scripts read it as {@code NAME.active}. */
    public boolean active;

    public boolean complete;

    /** Activates an entity, if it has a signal. */
    public static void activate(World world, Entity entity) {
        Signal signal = world.find(entity, Signal.class);
        if (signal != null) {
            signal.active = true;
            world.emit(new Activated(entity));
        }
    }
}
