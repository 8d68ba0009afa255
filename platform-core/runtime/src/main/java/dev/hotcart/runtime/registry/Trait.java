package dev.hotcart.runtime.registry;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A component that every entity of a kind is given.
 *
 * @param maker null if the component's constructor makes it
 */
public record Trait(
        Author author, Class<?> component, @Nullable BiFunction<World, Entity, ?> maker) {}
