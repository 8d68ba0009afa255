package dev.hotcart.runtime.state;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Flaw;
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
    private final DataType type;
    private final Entities entities;
    private final BitSet asleep;

    private @Nullable Object[] values = new Object[16];
    private final BitSet members = new BitSet();
    private final BitSet joining = new BitSet();
    private final BitSet leaving = new BitSet();

    private int[] awake = new int[16];
    private int awakeCount;
    private int[] runs = {-1};

    /** How many values there are, with those that have yet to join. */
    private int count;

    private boolean stale;

    /** Whether the state has this table on its list of those to flush. */
    boolean touched;

    Table(DataType type, Entities entities, BitSet asleep) {
        this.type = type;
        this.entities = entities;
        this.asleep = asleep;
    }

    public DataType type() {
        return type;
    }

    @Override
    public int size() {
        if (stale) {
            listAwake();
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
            listAwake();
        }
        return runs;
    }

    public Entity entityAt(int index) {
        return entities.at(index);
    }

    /** Whether an index has a value. A loop's question costs nothing while the table is empty. */
    public boolean holds(int index) {
        return count > 0 && value(index) != null;
    }

    private int index(int position) {
        Objects.checkIndex(position, size());
        return awake[position];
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
        return members.nextSetBit(fromIndex);
    }

    /** The next entity index from this one that has no value. */
    int nextGap(int fromIndex) {
        return members.nextClearBit(fromIndex);
    }

    /** Sets a value at once. It is for use between systems. */
    public void load(int index, Object value) {
        store(index, value);
        members.set(index);
        stale = true;
    }

    /** Reads the values of some consecutive indexes that have none. */
    void load(int from, int to, Tape.Reader reader) {
        if (to > values.length) {
            values = Arrays.copyOf(values, Math.max(to, entities.size()));
        }
        for (int index = from; index < to; index++) {
            values[index] = type.read(reader);
        }
        count += to - from;
        members.set(from, to);
        stale = true;
    }

    void put(int index, Object value) {
        store(index, value);
        joining.set(index);
        if (!leaving.isEmpty()) {
            leaving.clear(index);
        }
    }

    void remove(int index) {
        leaving.set(index);
    }

    private void store(int index, Object value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, Math.max(index + 1, values.length * 2));
        }
        if (values[index] == null) {
            count++;
        }
        values[index] = value;
    }

    void flush() {
        touched = false;
        stale = true;
        members.or(joining);
        joining.clear();
        for (int index = leaving.nextSetBit(0); index >= 0; index = leaving.nextSetBit(index + 1)) {
            drop(index);
        }
        leaving.clear();
    }

    void drop(int index) {
        if (value(index) != null) {
            values[index] = null;
            members.clear(index);
            count--;
            stale = true;
        }
    }

    @Nullable
    BadValue firstBadValue() {
        for (int index = 0, left = count > 0 && type.hasRules() ? count : 0; left > 0; index++) {
            if (values[index] != null) {
                left--;
                BadValue bad = badValue(index);
                if (bad != null) {
                    return bad;
                }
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

    void release() {
        Arrays.fill(values, null);
        count = 0;
    }

    void sleepersChanged() {
        stale = true;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    private void listAwake() {
        if (awake.length < count) {
            awake = new int[count + count / 2];
        }
        awakeCount = 0;
        int ends = 0;
        for (int from = members.nextSetBit(0); from >= 0; ) {
            int to = members.nextClearBit(from);
            for (int index = from; index < to; index++) {
                int start = index;
                while (index < to && !asleep.get(index)) {
                    awake[awakeCount++] = index++;
                }
                if (ends + 2 >= runs.length) {
                    runs = Arrays.copyOf(runs, 2 * ends + 3);
                }
                runs[ends++] = start;
                runs[ends++] = index;
            }
            from = members.nextSetBit(to);
        }
        runs[ends] = -1;
        stale = false;
    }
}
