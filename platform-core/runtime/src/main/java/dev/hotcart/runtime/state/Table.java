package dev.hotcart.runtime.state;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Flaw;
import dev.hotcart.runtime.data.Places;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Tape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values of one data type, by entity index. A singleton is the value at index 0.
 *
 * <p>Lookups see a new value at once. Loops go through a sorted list of indexes that changes only at {@link #flush}.
 */
public final class Table implements Store<Object> {
    /** Null while the data is dormant. */
    final @Nullable Class<?> javaType;

    private final DataType type;
    private final Entities entities;
    private final BitSet asleep;

    private @Nullable Object[] values = new Object[16];
    private Places members = new Places();
    private final Places joining = new Places();
    private final Places leaving = new Places();

    private int[] awake = new int[16];
    private int awakeCount;
    private int[] runs = {-1};

    /** How many values there are, with those that have yet to join. */
    private int count;

    /** Whether the runs are out of date, and if not, whether the list has been made from them. */
    private boolean stale;

    private boolean listed;

    /** Whether the state has this table on its list of those to flush. */
    boolean touched;

    Table(DataType type, Entities entities, BitSet asleep) {
        this.type = type;
        this.javaType = type.type();
        this.entities = entities;
        this.asleep = asleep;
    }

    public DataType type() {
        return type;
    }

    @Override
    public int size() {
        if (stale) {
            findRuns();
        }
        return awakeCount;
    }

    @Override
    public Object at(int position) {
        return requireNonNull(values[index(position)]);
    }

    @Override
    public Entity entity(int position) {
        return entities.at(index(position));
    }

    /** The loop's entity indexes, as the start and the end of each run, and then -1. They hold until the next flush. */
    public int[] runs() {
        if (stale) {
            findRuns();
        }
        return runs;
    }

    /** The values by entity index. It is the table's own array, until {@link Entities#gains()} changes. */
    public @Nullable Object[] values() {
        return values;
    }

    public Entities entities() {
        return entities;
    }

    public Entity entityAt(int index) {
        return entities.at(index);
    }

    /** Whether an index has a value. A loop's question costs nothing while the table is empty. */
    public boolean holds(int index) {
        return count > 0 && value(index) != null;
    }

    private int index(int position) {
        if (stale || !listed) {
            listAwake();
        }
        return awake[Objects.checkIndex(position, awakeCount)];
    }

    @Override
    public @Nullable Object find(Entity entity) {
        int index = entity.index();
        Object value = index >= 0 && index < values.length ? values[index] : null;
        return value != null && entities.exists(entity) ? value : null;
    }

    public @Nullable Object value(int index) {
        return index < values.length ? values[index] : null;
    }

    /** The next entity index from this one that has a value, asleep or not, or -1. */
    public int next(int fromIndex) {
        return members.next(fromIndex);
    }

    void write(Tape tape) {
        members.write(tape);
        type.rows().writeRows(values, members, tape);
    }

    /** Sets a value at once. It is for use between systems. */
    public void load(int index, Object value) {
        store(index, value);
        members.add(index);
        stale = true;
    }

    /** What a table has written, in new objects. An old one may be shared, or hold something that is not stored. */
    static final class Contents {
        private final Places places;
        private final @Nullable Object[] values;

        Contents(DataType type, Tape.Reader reader) {
            places = Places.read(reader);
            values = new Object[places.limit()];
            type.rows().readRows(values, places, reader);
        }
    }

    void replace(Contents contents) {
        Places places = contents.places;
        if (touched || !places.isLike(members)) {
            empty();
            members = places;
            count = places.count();
            for (int index = places.next(0); index >= 0; index = places.next(index + 1)) {
                entities.noteGain(index);
            }
        }
        values = contents.values;
    }

    void put(int index, Object value) {
        store(index, value);
        joining.add(index);
        leaving.remove(index);
    }

    void remove(int index) {
        leaving.add(index);
    }

    private void store(int index, Object value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, Math.max(index + 1, values.length * 2));
        }
        if (values[index] == null) {
            count++;
            entities.noteGain(index);
        }
        values[index] = value;
    }

    void flush() {
        touched = false;
        stale = true;
        members.addAll(joining);
        joining.clear();
        for (int index = leaving.next(0); index >= 0; index = leaving.next(index + 1)) {
            drop(index);
        }
        leaving.clear();
    }

    void drop(int index) {
        if (value(index) != null) {
            values[index] = null;
            members.remove(index);
            count--;
            stale = true;
        }
    }

    @Nullable
    BadValue firstBadValue() {
        if (count == 0
                || !type.hasRules()
                || !(type.rows().hasSuspect(values, members) || type.rows().hasSuspect(values, joining))) {
            return null;
        }
        for (int index = 0; index < values.length; index++) {
            BadValue bad = badValue(index);
            if (bad != null) {
                return bad;
            }
        }
        return null;
    }

    @Nullable
    BadValue badValue(int index) {
        Object value = value(index);
        Flaw flaw = value == null ? null : type.flaw(value);
        return flaw == null
                ? null
                : new BadValue(
                        type.schema().role() == Schema.Role.COMPONENT ? entities.at(index) : Entity.NONE,
                        type.name(),
                        flaw);
    }

    void empty() {
        if (count > 0) {
            Arrays.fill(values, null);
        }
        members.clear();
        joining.clear();
        leaving.clear();
        count = 0;
        touched = false;
        stale = true;
    }

    void sleepersChanged() {
        stale = true;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    private void findRuns() {
        awakeCount = 0;
        int ends = 0;
        for (int from = members.next(0), sleeper = -1; from >= 0; ) {
            if (sleeper < from) {
                int next = asleep.nextSetBit(from);
                sleeper = next < 0 ? Integer.MAX_VALUE : next;
            }
            int to = Math.min(members.nextGap(from), sleeper);
            if (ends + 2 >= runs.length) {
                runs = Arrays.copyOf(runs, 2 * ends + 3);
            }
            runs[ends++] = from;
            runs[ends++] = to;
            awakeCount += to - from;
            from = members.next(to + 1);
        }
        runs[ends] = -1;
        stale = false;
        listed = false;
    }

    private void listAwake() {
        if (awake.length < size()) {
            awake = new int[awakeCount + awakeCount / 2];
        }
        for (int run = 0, position = 0; runs[run] >= 0; run += 2) {
            for (int index = runs[run]; index < runs[run + 1]; index++) {
                awake[position++] = index;
            }
        }
        listed = true;
    }
}
