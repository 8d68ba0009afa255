package dev.hotcart.runtime.registry;

import dev.hotcart.api.World;
import java.util.function.BiConsumer;

/** A bundle's test of the values that people put in some data. */
public record Check<T>(Author author, Class<T> type, BiConsumer<World, T> test) {
    /** Tests a value if it is of this check's class. */
    public void apply(World world, Object value) {
        if (type.isInstance(value)) {
            test.accept(world, type.cast(value));
        }
    }
}
