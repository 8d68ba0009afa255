package dev.hotcart.api.level;

import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Tiled's custom properties, by name in any letter case. Read them through a {@link Property}.
 *
 * <p>A value is a {@code String} (files too, relative to the map), {@code Long}, {@code Double}, {@code Boolean},
 * {@link Colour}, {@link Reference}, nested {@code Properties}, or a {@code List} of values.
 */
public final class Properties {
    public static final Properties NONE = new Properties(Map.of());

    private final SortedMap<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public Properties(Map<String, ?> values) {
        this.values.putAll(values);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    public @Nullable Object find(String name) {
        return values.get(name);
    }

    /** These properties, and those of the defaults that they do not set. */
    public Properties over(Properties defaults) {
        if (values.isEmpty() || defaults.values.isEmpty()) {
            return values.isEmpty() ? defaults : this;
        }
        Properties merged = new Properties(defaults.values);
        values.forEach((name, value) -> merged.values.merge(name, value, Properties::merge));
        return merged;
    }

    private static Object merge(Object below, Object above) {
        return above instanceof Properties members && below instanceof Properties defaults
                ? members.over(defaults)
                : above;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Properties properties && values.equals(properties.values);
    }

    @Override
    public int hashCode() {
        return List.copyOf(values.values()).hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }

    /** A colour as {@code 0xAARRGGBB}. */
    public record Colour(int argb) {
        @Override
        public String toString() {
            return "#" + HexFormat.of().toHexDigits(argb);
        }
    }

    /** Another object, by its {@link MapObject#id}, or 0 for none. */
    public record Reference(int id) {
        @Override
        public String toString() {
            return "object " + id;
        }
    }
}
