package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Fields;
import dev.hotcart.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A copy of a plain value that a migration may change. */
final class StoredFields implements Fields {
    private final Map<Object, @Nullable Object> values;

    private StoredFields(Map<?, ?> values) {
        this.values = new TreeMap<>(values);
    }

    /** Runs a migration on a deep copy, since history may still hold the original. */
    static Object rewrite(Object plain, Consumer<Fields> migration, String name, int from) {
        StoredFields fields = new StoredFields((Map<?, ?>) requireNonNull(copy(plain)));
        try {
            migration.accept(fields);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            String cause = e instanceof Problem ? "failed: " + e.getMessage() : "threw " + e;
            throw new Problem("the migration of " + name + " from version " + from + " " + cause, e);
        }
        return requireNonNull(copy(fields.values));
    }

    /** Copies a value, and makes plain the numbers and constants that a migration has put in it. */
    private static @Nullable Object copy(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new TreeMap<>();
            map.forEach((key, each) -> copy.put(String.valueOf(key), copy(each)));
            return copy;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>();
            list.forEach(each -> copy.add(copy(each)));
            return copy;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value == null ? null : Primitive.plain(value);
    }

    @Override
    public boolean has(String name) {
        return values.containsKey(name);
    }

    @Override
    public @Nullable Object get(String name) {
        if (!has(name)) {
            throw new Problem("there is no field \"" + name + "\", only " + values.keySet());
        }
        return values.get(name);
    }

    @Override
    public double number(String name) {
        if (get(name) instanceof Number number) {
            return number.doubleValue();
        }
        throw new Problem("the field \"" + name + "\" holds " + get(name) + ", not a number");
    }

    @Override
    public String text(String name) {
        return String.valueOf(get(name));
    }

    @Override
    public Fields set(String name, @Nullable Object value) {
        values.put(name, value);
        return this;
    }

    @Override
    public Fields remove(String name) {
        values.remove(name);
        return this;
    }
}
