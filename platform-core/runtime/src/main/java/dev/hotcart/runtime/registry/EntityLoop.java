package dev.hotcart.runtime.registry;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.World;
import dev.hotcart.runtime.state.Entities;
import dev.hotcart.runtime.state.Table;
import org.jspecify.annotations.Nullable;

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

    /** It keeps the arrays in hand, so that the JIT need not check each index, until the body adds a component and so may move them. */
    @Override
    public void eachPair(World world, Table firsts, Table seconds, Table frozen, Parts.EachPair<Object, Object> body) {
        Entities entities = firsts.entities();
        Entity[] ids = entities.ids();
        int[] runs = firsts.runs();
        for (int run = 0, index = 0; runs[run] >= 0; ) {
            int gains = entities.gains();
            @Nullable Object[] values = firsts.values();
            @Nullable Object[] others = seconds.values();
            boolean noneFrozen = frozen.isEmpty();
            int end = Math.min(runs[run + 1], others.length);
            for (index = Math.max(index, runs[run]); index < end && entities.gains() == gains; index++) {
                Object value = values[index];
                Object other = others[index];
                if (value != null && other != null && (noneFrozen || !frozen.holds(index))) {
                    body.run(world, ids[index], value, other);
                }
            }
            run += entities.gains() == gains ? 2 : 0;
        }
    }
}
