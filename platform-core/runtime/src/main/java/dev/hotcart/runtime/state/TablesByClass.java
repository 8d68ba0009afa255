package dev.hotcart.runtime.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a class's table. Every look at a component begins here, so the table is its own key, which saves a load and a cast. */
final class TablesByClass {
    /** Open addressing, and so roomy that the first probe nearly always answers. */
    private final @Nullable Table[] slots;

    TablesByClass(List<Table> tables) {
        slots = new Table[Integer.highestOneBit(tables.size() + 1) * 16];
        for (Table table : tables) {
            if (table.javaType != null) {
                slots[slotOf(table.javaType)] = table;
            }
        }
    }

    @Nullable
    Table get(Class<?> type) {
        Table first = slots[System.identityHashCode(type) & (slots.length - 1)];
        return first == null || first.javaType == type ? first : slots[slotOf(type)];
    }

    private int slotOf(Class<?> type) {
        for (int slot = System.identityHashCode(type); ; slot++) {
            Table table = slots[slot & (slots.length - 1)];
            if (table == null || table.javaType == type) {
                return slot & (slots.length - 1);
            }
        }
    }
}
