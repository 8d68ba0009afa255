package dev.hotcart.basics.api.scene;

import java.util.Map;
import java.util.TreeMap;

/**
 * Named whole numbers that last from level to level. It is a world singleton, and scripts know a flag as {@code flags.NAME}.
 *
 * <pre>{@code
 * world.singleton(Flags.class).set("bridge-built", 1);
 * }</pre>
 */
public final class Flags {
    private final Map<String, Integer> byName = new TreeMap<>();

    /** The flag's number, which is 0 until it is set. */
    public int get(String name) {
        return byName.getOrDefault(name, 0);
    }

    public boolean isSet(String name) {
        return get(name) != 0;
    }

    public void set(String name, int value) {
        if (value == 0) {
            byName.remove(name);
        } else {
            byName.put(name, value);
        }
    }

    /** Adds to a flag, which stops at the ends of an {@code int}'s range. */
    public void add(String name, int amount) {
        set(name, (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) get(name) + amount)));
    }
}
