package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Declaration;
import dev.hotcart.api.Fields;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A data class whose options are still being given. */
final class Declared implements Declaration {
    private final Class<?> type;
    private final Schema.Role role;
    private final SortedMap<Integer, Consumer<Fields>> migrations = new TreeMap<>();
    private boolean kept;

    Declared(Class<?> type, Schema.Role role) {
        this.type = type;
        this.role = role;
    }

    @Override
    public Declaration kept() {
        kept = true;
        return this;
    }

    @Override
    public Declaration migration(int fromVersion, Consumer<Fields> migration) {
        if (migrations.put(fromVersion, requireNonNull(migration)) != null) {
            throw new Problem(type.getSimpleName() + " has two migrations from version " + fromVersion);
        }
        return this;
    }

    /** Hotcart's data goes by bare names, and anybody else's by qualified ones. */
    DataType finish(Label bundle) {
        if (!migrations.isEmpty() && (migrations.firstKey() != 1 || migrations.lastKey() != migrations.size())) {
            throw new Problem(type.getSimpleName() + " has migrations from versions " + migrations.keySet()
                    + "; number them 1, 2, 3 and so on, with no gap");
        }
        DataType declared = DataType.of(type, role, kept, List.copyOf(migrations.values()))
                .ownedBy(bundle.isShipped() ? "" : bundle.name());
        if (!type.isRecord()) {
            // A constructor that throws must refuse the bundle now, and not a rewind later.
            declared.create();
        }
        return declared;
    }
}
