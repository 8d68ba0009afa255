package dev.hotcart.runtime.state;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.names.Qualified;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a state for a set of data types out of a snapshot that any version of them wrote. Swaps, rollbacks, rewinds and
 * loads all come through here. It changes nothing that exists, so a failure leaves nothing to undo.
 */
public final class Migration {
    private final List<DataType> types;
    private final Set<String> dropped = new TreeSet<>();
    private @Nullable Snapshot atSwap;

    public Migration(List<DataType> types) {
        this.types = types;
    }

    /** Makes this a rollback, which takes what the older types cannot read from the snapshot of the swap. */
    public Migration fallingBackOn(@Nullable Snapshot snapshot) {
        atSwap = snapshot;
        return this;
    }

    /** Whether restoring the same snapshot later, with nothing to fall back on, would give the same state. */
    public boolean isRepeatable() {
        return atSwap == null;
    }

    /** The fields that held values and have no place in the new types, as {@code data.field}. */
    public Set<String> dropped() {
        return dropped;
    }

    public boolean hasTypeCalled(String name) {
        return types.stream().anyMatch(type -> type.name().equals(name));
    }

    public State restore(Snapshot snapshot) {
        Entities entities = new Entities();
        entities.restore(snapshot.generations());
        State empty = new State(entities, new BitSet(), List.of());
        return build(empty, new ArrayList<>(), types, snapshot);
    }

    /** Moves a state to the types. It shares the tables that stay as they are, and reads only the others. */
    public State retype(State state) {
        List<Table> staying = new ArrayList<>(types.size());
        List<DataType> coming = new ArrayList<>();
        for (DataType type : types) {
            Table present = state.table(type.name());
            if (present != null && present.type() == type) {
                staying.add(present);
            } else {
                coming.add(type);
            }
        }
        if (coming.isEmpty() && staying.size() == state.tableCount()) {
            return state;
        }
        List<Table> going = new ArrayList<>(state.tables());
        going.removeAll(new HashSet<>(staying));
        return build(state, staying, coming, Snapshot.of(going));
    }

    /** Adds to some tables one for each coming type, and a dormant one for each column that none of them takes. */
    private State build(State state, List<Table> tables, List<DataType> coming, Snapshot snapshot) {
        Map<String, Snapshot.Column> columns = snapshot.columns();
        boolean hasUnowned = columns.keySet().stream().anyMatch(name -> name.startsWith(Qualified.unowned("")));
        for (DataType type : coming) {
            Snapshot.Column column = claim(type, state, columns);
            boolean adopts = column == null && hasUnowned && state.table(type.name()) == null;
            tables.add(fill(type, adopts ? adopt(type, columns) : column, state));
        }
        for (Snapshot.Column column : columns.values()) {
            Table present = state.table(column.schema().name());
            boolean wasDormant = present != null && present.type().type() == null;
            tables.add(wasDormant ? present : fill(DataType.dormant(column.schema()), column, state));
        }
        return new State(state.entities(), state.asleep(), tables);
    }

    /** Takes the column that holds a type's values, under its own name or a former one that no other type has now. */
    private Snapshot.@Nullable Column claim(DataType type, State state, Map<String, Snapshot.Column> columns) {
        Snapshot.Column own = columns.remove(type.name());
        if (own != null || (atSwap == null && type.formerNames().isEmpty())) {
            return own;
        }
        Stream<String> renamedBack = atSwap == null
                ? Stream.empty()
                : state.tables().stream()
                        .map(Table::type)
                        .filter(newer -> newer.formerNames().contains(type.name()))
                        .map(DataType::name);
        return Stream.concat(type.formerNames().stream(), renamedBack)
                .filter(name -> columns.containsKey(name) && !hasTypeCalled(name))
                .findFirst()
                .map(columns::remove)
                .orElse(null);
    }

    /** Takes a column whose owner was never stored, if this type is the likeliest to have written it. */
    private Snapshot.@Nullable Column adopt(DataType type, Map<String, Snapshot.Column> columns) {
        for (String name : bareNames(type)) {
            Snapshot.Column column = columns.get(Qualified.unowned(name));
            if (column != null && likeliest(name, column).filter(type::equals).isPresent()) {
                return columns.remove(column.schema().name());
            }
        }
        return null;
    }

    private Optional<DataType> likeliest(String name, Snapshot.Column column) {
        SortedMap<Integer, Object> rows = column.plainRows();
        Object sample = requireNonNull(rows.get(rows.firstKey()));
        ToIntFunction<DataType> likeness =
                type -> type.likeness(sample, column.schema().version());
        return types.stream()
                .filter(type -> bareNames(type).contains(name) && likeness.applyAsInt(type) > 0)
                .filter(type -> type.schema().role() == column.schema().role())
                .max(Comparator.comparingInt(likeness).thenComparing(type -> Qualified.isQualified(type.name())));
    }

    private static List<String> bareNames(DataType type) {
        return Stream.concat(Stream.of(type.name()), type.formerNames().stream())
                .map(Qualified::bare)
                .toList();
    }

    private Table fill(DataType type, Snapshot.@Nullable Column column, State state) {
        Table table = new Table(type, state.entities(), state.asleep());
        Schema.Role role = type.schema().role();
        if (column == null) {
            if (role != Schema.Role.COMPONENT) {
                table.load(0, type.create());
            }
        } else if (column.schema().role().isOfWorld() && column.schema().role() != role) {
            throw new Problem(
                    type.name() + " is stored as " + column.schema().role().describe() + " and cannot become "
                            + role.describe() + "; give the new data another name");
        } else if (type.readsDirectly(column.schema())) {
            table.replace(column.read(type));
        } else if (atSwap != null && type.type() != null) {
            recover(table, column, state, atSwap);
        } else {
            int version = column.schema().version();
            column.forEachPlain((plain, index) -> table.load(index, type.migrate(plain, version, dropped::add)));
        }
        return table;
    }

    private static void recover(Table table, Snapshot.Column column, State state, Snapshot atSwap) {
        DataType type = table.type();
        Table newerTable = state.table(column.schema().name());
        DataType newer = newerTable == null ? DataType.dormant(column.schema()) : newerTable.type();
        Map<Integer, Object> past = new HashMap<>();
        Snapshot.Column pastColumn = atSwap.columns().get(type.name());
        if (pastColumn != null) {
            int[] generations = atSwap.generations();
            Entities entities = state.entities();
            pastColumn.forEachPlain((plain, index) -> {
                if (type.schema().role() != Schema.Role.COMPONENT
                        || entities.exists(new Entity(index, generations[index]))) {
                    past.put(index, plain);
                }
            });
        }
        column.forEachPlain((plain, index) -> table.load(index, type.recover(plain, newer, past.get(index))));
    }
}
