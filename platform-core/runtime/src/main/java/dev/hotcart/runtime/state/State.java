package dev.hotcart.runtime.state;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entities and their tables. The world has one, and the view has another that holds only singletons. */
public final class State {
    private static final Comparator<Table> BY_NAME =
            (first, second) -> first.type().name().compareTo(second.type().name());

    private final Entities entities;
    private final BitSet asleep;
    private final Table[] tables;
    private final Table[] components;
    private final Map<String, Table> byName = new HashMap<>(512);

    private final TablesByClass componentsByClass;
    private final TablesByClass singletonsByClass;
    private final List<Table> touched = new ArrayList<>();

    /** The indexes of the entities that go at the next flush. */
    private int[] doomed = new int[16];

    private int doomedCount;

    private final Table[] guarded;
    private long changes;
    private int restores;

    State(Entities entities, BitSet asleep, Collection<Table> tables) {
        this.entities = entities;
        this.asleep = asleep;
        this.tables = tables.toArray(new Table[0]);
        Arrays.sort(this.tables, BY_NAME);
        List<Table> ofEntities = new ArrayList<>(this.tables.length);
        List<Table> singletons = new ArrayList<>();
        List<Table> finite = new ArrayList<>();
        for (Table table : this.tables) {
            byName.put(table.type().name(), table);
            (table.type().schema().role() == Schema.Role.COMPONENT ? ofEntities : singletons).add(table);
            if (table.type().hasFinite()) {
                finite.add(table);
            }
        }
        this.components = ofEntities.toArray(new Table[0]);
        this.componentsByClass = new TablesByClass(ofEntities);
        this.singletonsByClass = new TablesByClass(singletons);
        this.guarded = finite.toArray(new Table[0]);
    }

    /** A state with no entities, and every singleton at its default. */
    public static State empty(List<DataType> types) {
        return new Migration(types).restore(new Snapshot());
    }

    public Entities entities() {
        return entities;
    }

    BitSet asleep() {
        return asleep;
    }

    int tableCount() {
        return tables.length;
    }

    /** One of the tables, in the order of their names. */
    Table table(int position) {
        return tables[position];
    }

    public List<Table> tables() {
        return List.of(tables);
    }

    public @Nullable Table table(String name) {
        return byName.get(name);
    }

    public @Nullable Table table(Class<?> type) {
        Table table = components(type);
        return table == null ? singletonsByClass.get(type) : table;
    }

    /** The table of a component, or null if the class is not one. */
    public @Nullable Table components(Class<?> type) {
        return componentsByClass.get(type);
    }

    /** The tables in which an entity has a value. */
    public List<Table> componentsOf(Entity entity) {
        return Stream.of(components).filter(table -> table.find(entity) != null).toList();
    }

    /** The value of a singleton of this state, or null if the class is not one. */
    public <T> @Nullable T singleton(Class<T> type) {
        Table table = singletonsByClass.get(type);
        return table == null ? null : type.cast(table.value(0));
    }

    public void add(Table table, Entity entity, Object value) {
        table.put(entity.index(), value);
        touch(table);
    }

    public void remove(Table table, Entity entity) {
        if (table.find(entity) != null) {
            table.remove(entity.index());
            touch(table);
        }
    }

    public void despawn(Entity entity) {
        if (entities.exists(entity)) {
            if (doomedCount == doomed.length) {
                doomed = Arrays.copyOf(doomed, 2 * doomedCount);
            }
            doomed[doomedCount++] = entity.index();
        }
    }

    private void touch(Table table) {
        changes++;
        if (!table.touched) {
            table.touched = true;
            touched.add(table);
        }
    }

    /** Goes up whenever a component or an entity comes or goes. */
    public long changes() {
        return changes;
    }

    /**
     * The first value that its field does not allow, or null.
     *
     * @param everywhere false to look only at the few tables that have {@code Finite} fields
     */
    public @Nullable BadValue firstBadValue(boolean everywhere) {
        for (Table table : everywhere ? tables : guarded) {
            BadValue bad = table.firstBadValue();
            if (bad != null) {
                return bad;
            }
        }
        return null;
    }

    /** The same in one entity's components. */
    public @Nullable BadValue firstBadValue(Entity entity) {
        for (Table table : components) {
            BadValue bad = table.badValue(entity.index());
            if (bad != null) {
                return bad;
            }
        }
        return null;
    }

    /** Lets go of every value, so that there is memory for another state. It must be restored before it is used again. */
    public void release() {
        for (Table table : tables) {
            table.empty();
        }
    }

    /**
     * Goes back to a snapshot in place, which keeps what has been worked out about its tables. It returns false, and changes nothing,
     * unless it has just these types and nothing needs migrating. If a constructor throws, nothing has changed either.
     */
    public boolean restore(Snapshot snapshot, List<DataType> types) {
        Map<String, Snapshot.Column> columns = snapshot.columns();
        if (!fits(columns, types)) {
            return false;
        }
        Table.@Nullable Contents[] contents = new Table.Contents[tables.length];
        for (int i = 0; i < tables.length; i++) {
            Snapshot.Column column = columns.get(tables[i].type().name());
            contents[i] = column == null ? null : column.read(tables[i].type());
        }
        changes++;
        restores++;
        touched.clear();
        doomedCount = 0;
        sleep(new BitSet());
        entities.restore(snapshot.generations());
        for (int i = 0; i < tables.length; i++) {
            Table.Contents rows = contents[i];
            if (rows == null) {
                tables[i].empty();
            } else {
                tables[i].replace(rows);
            }
        }
        return true;
    }

    /** How often it has been restored, after which a name may mean another entity. */
    public int restores() {
        return restores;
    }

    private boolean fits(Map<String, Snapshot.Column> columns, List<DataType> types) {
        int taken = 0;
        for (DataType type : types) {
            Table table = byName.get(type.name());
            Snapshot.Column column = columns.get(type.name());
            Schema.Role role = type.schema().role();
            boolean reads = column == null
                    ? role == Schema.Role.COMPONENT
                    : column.schema().role() == role && type.readsDirectly(column.schema());
            if (table == null || table.type() != type || !reads) {
                return false;
            }
            taken += column == null ? 0 : 1;
        }
        return taken == columns.size() && types.size() == tables.length;
    }

    /** Carries out the structural changes that have been waiting for a system to end. */
    public void flush() {
        if (touched.isEmpty() && doomedCount == 0) {
            return;
        }
        changes++;
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).flush();
        }
        touched.clear();
        if (doomedCount > 0) {
            destroyDoomed();
        }
    }

    /** Table by table, since most tables are empty or small. */
    private void destroyDoomed() {
        for (Table table : components) {
            for (int i = 0; i < doomedCount && !table.isEmpty(); i++) {
                table.drop(doomed[i]);
            }
        }
        for (int i = 0; i < doomedCount; i++) {
            asleep.clear(doomed[i]);
            entities.free(doomed[i]);
        }
        doomedCount = 0;
    }

    /** Removes every entity that is not spared, and resets the singletons that are not kept. Old ids stay dead. */
    public State cleared(Predicate<Entity> spared) {
        for (int index = 0; index < entities.size(); index++) {
            if (!spared.test(entities.at(index))) {
                despawn(entities.at(index));
            }
        }
        destroyDoomed();
        List<Table> next = new ArrayList<>();
        for (Table table : tables) {
            DataType type = table.type();
            if (type.schema().role() == Schema.Role.COMPONENT || type.schema().kept()) {
                next.add(table);
            } else if (type.type() != null) {
                table.load(0, type.create());
                next.add(table);
            }
        }
        return new State(entities, asleep, next);
    }

    /** A copy that shares no value with this one, in which only some entities have their components. */
    public State copy(Predicate<Entity> whole) {
        Entities ids = new Entities();
        ids.restore(Arrays.copyOf(entities.generations(), entities.size()));
        BitSet sleepers = (BitSet) asleep.clone();
        List<Table> copies = new ArrayList<>(tables.length);
        for (Table table : tables) {
            DataType type = table.type();
            Table copy = new Table(type, ids, sleepers);
            for (int index = table.next(0); index >= 0; index = table.next(index + 1)) {
                if (type.schema().role() != Schema.Role.COMPONENT || whole.test(entities.at(index))) {
                    copy.load(index, type.copy(requireNonNull(table.value(index))));
                }
            }
            copies.add(copy);
        }
        return new State(ids, sleepers, copies);
    }

    /** Sets which entity indexes the loops skip. */
    public void sleep(BitSet sleepers) {
        if (!sleepers.equals(asleep)) {
            asleep.clear();
            asleep.or(sleepers);
            Stream.of(components).forEach(Table::sleepersChanged);
        }
    }
}
