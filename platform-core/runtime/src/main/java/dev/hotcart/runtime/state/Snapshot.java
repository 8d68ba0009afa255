package dev.hotcart.runtime.state;

import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Places;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Tape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A copy of a state that holds no bundle's class. Taking another into the same one allocates nothing. */
public final class Snapshot {
    private final Tape tape;

    /** The state that it is to be a copy of, until it is. */
    private volatile @Nullable State owed;

    /** An empty state. */
    public Snapshot() {
        this(new Tape());
    }

    private Snapshot(Tape tape) {
        this.tape = tape;
        int section = tape.beginSection();
        tape.putWord(0);
        tape.endSection(section);
        tape.putReference(null);
    }

    public static Snapshot of(State state) {
        Snapshot snapshot = new Snapshot();
        snapshot.take(state);
        return snapshot;
    }

    /** Some tables of a state, without its entities. */
    static Snapshot of(List<Table> tables) {
        Snapshot snapshot = new Snapshot();
        snapshot.tape.clear();
        snapshot.writeEntities(new Entities());
        tables.forEach(snapshot::write);
        snapshot.tape.putReference(null);
        return snapshot;
    }

    /** An empty one that need not grow to take a state like this one's. */
    public Snapshot withRoomForAsMuch() {
        return new Snapshot(tape().withRoomForAsMuch());
    }

    public void take(State state) {
        take(state, Long.MAX_VALUE);
    }

    /** Takes a state unless it is larger than so many bytes, which is a {@link Tape.Overflow}. */
    public void take(State state, long mostBytes) {
        finish();
        write(state, mostBytes);
    }

    /** Takes a state when {@link #finish} is first called. Nobody may change the state before they have called that. */
    public void takeLater(State state) {
        finish();
        owed = state;
    }

    /** Any thread may do this, and one that comes second waits for the first. Whatever reads the snapshot does it too. */
    public void finish() {
        if (owed != null) {
            synchronized (this) {
                State state = owed;
                if (state != null) {
                    write(state, Long.MAX_VALUE);
                    owed = null;
                }
            }
        }
    }

    private Tape tape() {
        finish();
        return tape;
    }

    private void writeEntities(Entities entities) {
        int section = tape.beginSection();
        tape.putInts(entities.generations(), entities.size());
        tape.endSection(section);
    }

    private void write(State state, long mostBytes) {
        tape.clear(mostBytes);
        writeEntities(state.entities());
        for (int i = 0; i < state.tableCount(); i++) {
            write(state.table(i));
        }
        tape.putReference(null);
        tape.checkSize();
    }

    private void write(Table table) {
        if (table.isEmpty()) {
            return;
        }
        tape.putReference(table.type().schema());
        int section = tape.beginSection();
        table.write(tape);
        tape.endSection(section);
    }

    /** Builds a snapshot from plain values, as a file holds them. */
    public static Snapshot ofPlain(List<Integer> generations, Map<Schema, SortedMap<Integer, Object>> tables) {
        Entities entities = new Entities();
        generations.forEach(entities::append);
        BitSet asleep = new BitSet();
        List<Table> loaded = new ArrayList<>();
        tables.forEach((schema, rows) -> {
            Table table = new Table(DataType.dormant(schema), entities, asleep);
            rows.forEach(table::load);
            loaded.add(table);
        });
        return of(new State(entities, asleep, loaded));
    }

    /** The memory that it holds so far, in bytes. */
    public long size() {
        return tape.size();
    }

    /** The size of the state, in bytes. */
    public long used() {
        return tape().used();
    }

    /** Whether another holds the same values in the same form. It is much quicker than comparing hashes. */
    public boolean matches(Snapshot other) {
        return tape().matches(other.tape());
    }

    public long checksum() {
        return tape().checksum();
    }

    /** Each entity index's generation, negative if it is free. */
    public int[] generations() {
        return tape().reader().section().ints();
    }

    /** The tables that have any values, by name. */
    public SortedMap<String, Column> columns() {
        SortedMap<String, Column> columns = new TreeMap<>();
        Tape.Reader reader = tape().reader();
        reader.section();
        while (reader.reference() instanceof Schema schema) {
            columns.put(schema.name(), new Column(schema, reader.section()));
        }
        return columns;
    }

    /** A digest of the values alone: not of their versions, their classes, or whether they are dormant. */
    public String hash() {
        Map<String, Object> tables = new TreeMap<>();
        columns().forEach((name, column) -> tables.put(name, column.plainList()));
        return Canonical.digest(
                List.of(IntStream.of(generations()).mapToObj(Long::valueOf).toList(), tables));
    }

    /** One table of a snapshot. */
    public record Column(Schema schema, Tape.Reader start) {
        /** Its values as a type that reads them directly. */
        Table.Contents read(DataType type) {
            return new Table.Contents(type, start.copy());
        }

        void forEachPlain(ObjIntConsumer<Object> row) {
            Tape.Reader reader = start.copy();
            Places places = Places.read(reader);
            for (int index = places.next(0); index >= 0; index = places.next(index + 1)) {
                row.accept(schema.shape().readRow(reader), index);
            }
        }

        /** Each row's plain value, by entity index. */
        public SortedMap<Integer, Object> plainRows() {
            SortedMap<Integer, Object> rows = new TreeMap<>();
            forEachPlain((plain, index) -> rows.put(index, plain));
            return rows;
        }

        /** Each row's entity index followed by its plain value. */
        public List<Object> plainList() {
            List<Object> rows = new ArrayList<>();
            forEachPlain((plain, index) -> {
                rows.add((long) index);
                rows.add(plain);
            });
            return rows;
        }
    }
}
