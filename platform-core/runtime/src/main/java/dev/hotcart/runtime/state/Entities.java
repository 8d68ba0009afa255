package dev.hotcart.runtime.state;

import dev.hotcart.api.Entity;
import java.util.Arrays;

/** Hands out generation-checked ids. */
public final class Entities {
    /** The most entities that any world has. */
    public static final int MOST = 2_000_000;

    /** The most that play may make. It turns a loop that spawns without end into a fault before memory runs out. */
    private static final long MOST_SPAWNED = Math.min(MOST, Runtime.getRuntime().maxMemory() / 2048);

    /** Positive while an index is in use, and negated when it is freed. */
    private int[] generations = new int[0];

    private Entity[] ids = new Entity[0];
    private int[] gains = new int[0];
    private int allGains;
    private int size;

    /** No index below this one is free. */
    private int firstFree;

    public Entity spawn() {
        int index = firstFree;
        while (index < size && generations[index] > 0) {
            index++;
        }
        firstFree = index + 1;
        if (index == size) {
            if (size >= MOST_SPAWNED) {
                throw new IllegalStateException("the world is full: it holds " + size + " entities");
            }
            append(0);
        }
        generations[index] = 1 - generations[index];
        return name(index);
    }

    /** Takes on each index's generation, which is negative if it is free. */
    void restore(int[] stored) {
        size = 0;
        firstFree = 0;
        for (int generation : stored) {
            append(generation);
        }
    }

    void append(int generation) {

        if (size == generations.length) {
            grow();
        }
        generations[size] = generation;
        if (generation != 0) {
            name(size);
        }
        size++;
    }

    /** First ids are made in a batch, so that they do not lie among the components and thin out the cache. */
    private void grow() {
        generations = Arrays.copyOf(generations, Math.max(64, size * 2));
        ids = Arrays.copyOf(ids, generations.length);
        gains = Arrays.copyOf(gains, generations.length);
        for (int index = size; index < ids.length; index++) {
            ids[index] = new Entity(index, 1);
        }
    }

    private Entity name(int index) {
        int generation = Math.abs(generations[index]);
        if (ids[index].generation() != generation) {
            ids[index] = new Entity(index, generation);
        }
        return ids[index];
    }

    void free(int index) {
        generations[index] = -Math.abs(generations[index]);
        firstFree = Math.min(firstFree, index);
    }

    public boolean exists(Entity entity) {
        int index = entity.index();
        return index >= 0 && index < size && generations[index] == entity.generation() && entity.generation() > 0;
    }

    /** A singleton's index need be no entity's. */
    void noteGain(int index) {
        if (index < size) {
            gains[index]++;
        }
        allGains++;
    }

    /** Changes whenever the entity with an index gets a component that it lacked. */
    public int gains(int index) {
        return gains[index];
    }

    /** The same for all entities together. */
    public int gains() {
        return allGains;
    }

    /** What {@link #at} gives for each index. Those that are in use stay right until the next flush. */
    public Entity[] ids() {
        return ids;
    }

    /** The entity that has an index now, or had it last. */
    public Entity at(int index) {
        return ids[index];
    }

    /** One more than the highest index that was ever used. */
    public int size() {
        return size;
    }

    /** The first {@link #size} of them count. */
    int[] generations() {
        return generations;
    }
}
