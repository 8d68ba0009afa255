package dev.hotcart.runtime.registry;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A short name that scripts may write after an entity's. */
public sealed interface Alias {
    Author author();

    default String name() {
        return author().part();
    }

    record OfField(Author author, Class<?> component, String field) implements Alias {}

    record Computed(Author author, BiFunction<World, Entity, @Nullable Object> reader) implements Alias {}
}
