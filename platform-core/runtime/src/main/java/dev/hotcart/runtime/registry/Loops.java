package dev.hotcart.runtime.registry;

import dev.hotcart.api.Parts;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.Table;
import java.util.function.Consumer;

/** The loops behind per-entity systems. They go by entity index, which needs no generation check. */
final class Loops {
    private Loops() {}

    static <A> Consumer<World> over(Class<A> type, Parts.Each<A> system) {
        return world -> {
            Table table = table(world, type);
            Table frozen = table(world, Frozen.class);
            for (int i = 0, size = table.size(); i < size; i++) {
                if (frozen.value(table.index(i)) == null) {
                    system.run(world, table.entity(i), type.cast(table.at(i)));
                }
            }
        };
    }

    static <A, B> Consumer<World> over(Class<A> first, Class<B> second, Parts.EachPair<A, B> system) {
        return world -> {
            Table firsts = table(world, first);
            Table seconds = table(world, second);
            Table frozen = table(world, Frozen.class);
            for (int i = 0, size = firsts.size(); i < size; i++) {
                int index = firsts.index(i);
                Object other = seconds.value(index);
                if (other != null && frozen.value(index) == null) {
                    system.run(world, firsts.entity(i), first.cast(firsts.at(i)), second.cast(other));
                }
            }
        };
    }

    private static Table table(World world, Class<?> type) {
        return (Table) (Store<?>) world.store(type);
    }
}
