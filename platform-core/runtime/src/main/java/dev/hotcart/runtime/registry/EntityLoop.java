package dev.hotcart.runtime.registry;

import dev.hotcart.api.Parts;
import dev.hotcart.api.World;
import dev.hotcart.runtime.state.Table;

/** Goes through a table by runs of consecutive entity indexes, which need no generation check. */
final class EntityLoop implements EntitySystem.Loop {
    @Override
    public void each(World world, Table table, Table frozen, Parts.Each<Object> body) {
        int[] runs = table.runs();
        for (int run = 0; runs[run] >= 0; run += 2) {
            for (int index = runs[run], end = runs[run + 1]; index < end; index++) {
                Object value = table.value(index);
                if (value != null && !frozen.holds(index)) {
                    body.run(world, table.entityAt(index), value);
                }
            }
        }
    }

    @Override
    public void eachPair(World world, Table firsts, Table seconds, Table frozen, Parts.EachPair<Object, Object> body) {
        int[] runs = firsts.runs();
        for (int run = 0; runs[run] >= 0; run += 2) {
            for (int index = runs[run], end = runs[run + 1]; index < end; index++) {
                Object value = firsts.value(index);
                Object other = seconds.value(index);
                if (value != null && other != null && !frozen.holds(index)) {
                    body.run(world, firsts.entityAt(index), value, other);
                }
            }
        }
    }
}
