package dev.hotcart.runtime.registry;

import dev.hotcart.api.Parts;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.Table;
import java.util.function.Consumer;

/**
 * The loops behind per-entity systems. They go by entity index, which needs no generation check, and leave the casts to
 * the system's own method, where the classes are constants.
 */
@SuppressWarnings("unchecked")
final class Loops {
    private Loops() {}

    static <A> Consumer<World> over(Class<A> type, Parts.Each<A> system) {
        return world -> {
            Table table = table(world, type);
            Table frozen = table(world, Frozen.class);
            int size = table.size();
            int[] indexes = table.indexes();
            for (int i = 0; i < size; i++) {
                int index = indexes[i];
                Object value = table.value(index);
                if (value != null && !frozen.holds(index)) {
                    system.run(world, table.entityAt(index), (A) value);
                }
            }
        };
    }

    static <A, B> Consumer<World> over(Class<A> first, Class<B> second, Parts.EachPair<A, B> system) {
        return world -> {
            Table firsts = table(world, first);
            Table seconds = table(world, second);
            Table frozen = table(world, Frozen.class);
            int size = firsts.size();
            int[] indexes = firsts.indexes();
            for (int i = 0; i < size; i++) {
                int index = indexes[i];
                Object value = firsts.value(index);
                Object other = seconds.value(index);
                if (value != null && other != null && !frozen.holds(index)) {
                    system.run(world, firsts.entityAt(index), (A) value, (B) other);
                }
            }
        };
    }

    private static Table table(World world, Class<?> type) {
        return (Table) (Store<?>) world.store(type);
    }
}
