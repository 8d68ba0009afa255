package dev.hotcart.runtime.registry;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Level;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A bundle's value derived from the current level. */
final class LevelCache<T> implements Function<World, T> {
    private final Function<Level, T> deriver;
    private @Nullable Level level;
    private @Nullable T value;

    LevelCache(Function<Level, T> deriver) {
        this.deriver = deriver;
    }

    @Override
    public T apply(World world) {
        if (value == null || level != world.level()) {
            value = deriver.apply(world.level());
            level = world.level();
        }
        return value;
    }
}
