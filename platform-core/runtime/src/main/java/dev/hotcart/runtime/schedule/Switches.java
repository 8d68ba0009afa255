package dev.hotcart.runtime.schedule;

import dev.hotcart.api.level.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The choices of {@code game.toml} and of scripts. It holds names only, and outlives the bundles that they name.
 *
 * @param disabled bundles, {@linkplain #domain domains}, {@linkplain #ability abilities} and parts
 * @param suspended bundles that have faulted
 * @param providers the chosen bundle of each slot and service
 * @param order abilities, earliest first
 * @param overrides the slots and tunables that were set during this level, and so beat its properties
 * @param mods the mods in the order that they load, so that a later one wins
 */
public record Switches(
        Set<String> disabled,
        Set<String> suspended,
        Map<String, String> providers,
        List<String> order,
        Map<String, Double> tunables,
        Overrides overrides,
        List<String> mods) {
    public static final Switches NONE =
            new Switches(Set.of(), Set.of(), Map.of(), List.of(), Map.of(), Overrides.NONE, List.of());

    /** Names that were set while one level was being played. */
    public record Overrides(String level, Set<String> names) {
        static final Overrides NONE = new Overrides("", Set.of());

        boolean has(Level current, String name) {
            return names.contains(name) && level.equals(current.file().name());
        }

        Overrides plus(Level current, String name) {
            String file = current.file().name();
            return new Overrides(file, toggle(level.equals(file) ? names : Set.of(), name, true));
        }
    }

    /** A domain as {@link #disabled} holds it, apart from a bundle that may have the same name. */
    public static String domain(String name) {
        return "domain " + name;
    }

    /** An ability, by its stored name, as {@link #disabled} holds it. */
    public static String ability(String key) {
        return "ability " + key;
    }

    /** What keeps an optional ability to those who are granted it. Disabling that gives the ability to all. */
    static String restriction(String key) {
        return "restriction " + key;
    }

    public Switches withDisabled(String name, boolean off) {
        return new Switches(toggle(disabled, name, off), suspended, providers, order, tunables, overrides, mods);
    }

    public Switches withSuspended(String bundle, boolean off) {
        return new Switches(disabled, toggle(suspended, bundle, off), providers, order, tunables, overrides, mods);
    }

    public Switches withProvider(String slot, String bundle) {
        return new Switches(disabled, suspended, put(providers, slot, bundle), order, tunables, overrides, mods);
    }

    public Switches withTunable(String name, double value) {
        return new Switches(disabled, suspended, providers, order, put(tunables, name, value), overrides, mods);
    }

    /** Puts abilities in this order among themselves, where the first of them that was already ordered stood. */
    public Switches withOrder(List<String> abilities) {
        List<String> next = new ArrayList<>(order);
        int place = (int)
                order.stream().takeWhile(name -> !abilities.contains(name)).count();
        next.removeAll(abilities);
        next.addAll(place, abilities);
        return new Switches(disabled, suspended, providers, List.copyOf(next), tunables, overrides, mods);
    }

    /** Makes the choice for a slot or tunable count in this level, whatever its properties say. */
    public Switches overriding(Level level, String name) {
        return new Switches(disabled, suspended, providers, order, tunables, overrides.plus(level, name), mods);
    }

    public Switches withMods(List<String> loaded) {
        return new Switches(disabled, suspended, providers, order, tunables, overrides, List.copyOf(loaded));
    }

    public Switches withoutOverrides() {
        return new Switches(disabled, suspended, providers, order, tunables, Overrides.NONE, mods);
    }

    /** Takes over the changes between two versions of a game's settings, and keeps what else has been set live. */
    public Switches following(Switches before, Switches after) {
        Set<String> off = new TreeSet<>(disabled);
        before.disabled.stream().filter(name -> !after.disabled.contains(name)).forEach(off::remove);
        after.disabled.stream().filter(name -> !before.disabled.contains(name)).forEach(off::add);
        return new Switches(
                Collections.unmodifiableSet(off),
                suspended,
                follow(providers, before.providers, after.providers),
                before.order.equals(after.order) ? order : after.order,
                follow(tunables, before.tunables, after.tunables),
                overrides,
                mods);
    }

    private static <V> Map<String, V> follow(Map<String, V> present, Map<String, V> before, Map<String, V> after) {
        Map<String, V> next = new TreeMap<>(present);
        before.keySet().stream().filter(key -> !after.containsKey(key)).forEach(next::remove);
        after.forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                next.put(key, value);
            }
        });
        return Collections.unmodifiableMap(next);
    }

    private static Set<String> toggle(Set<String> names, String name, boolean present) {
        Set<String> next = new TreeSet<>(names);
        if (present) {
            next.add(name);
        } else {
            next.remove(name);
        }
        return Collections.unmodifiableSet(next);
    }

    private static <V> Map<String, V> put(Map<String, V> map, String key, V value) {
        Map<String, V> next = new TreeMap<>(map);
        next.put(key, value);
        return Collections.unmodifiableMap(next);
    }
}
