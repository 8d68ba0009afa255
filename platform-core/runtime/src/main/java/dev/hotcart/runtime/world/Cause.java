package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Author;
import org.jspecify.annotations.Nullable;

/**
 * Some code that ran, and what led to it.
 *
 * @param author null if it was the core's
 * @param via how it came to run, such as its phase, chain or event; for the core, what it was doing
 * @param parent what emitted the event, ran the chain or spawned the entity
 */
public record Cause(
        @Nullable Author author, Object via, @Nullable Cause parent) {
    public static Cause ofCore(String deed) {
        return new Cause(null, deed, null);
    }

    /** Stands for whoever emitted a delayed event, which waited on this entity. */
    public record Delayed(Entity holder) {}

    /** As in {@code arcade.move}. */
    public String part() {
        return author == null ? Owner.HOTCART + "." + via : author.id();
    }

    /** This cause or the nearest one behind it whose code does not ship with Hotcart, or null. */
    public @Nullable Author stranger() {
        if (author != null && !author.bundle().isShipped()) {
            return author;
        }
        return parent == null ? null : parent.stranger();
    }
}
