package dev.hotcart.runtime.asset;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table of a settings file. JSON may repeat a key: the last value counts, and the others are remembered. */
final class Table extends AbstractMap<String, @Nullable Object> {
    private final Map<String, @Nullable Object> latest = new LinkedHashMap<>();
    private final List<Row> rows = new ArrayList<>();

    record Row(String key, @Nullable Object value) {}

    @Override
    public @Nullable Object put(String key, @Nullable Object value) {
        rows.add(new Row(key, value));
        return latest.put(key, value);
    }

    @Override
    public @Nullable Object get(Object key) {
        return latest.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return latest.containsKey(key);
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return latest.entrySet();
    }

    /** All that was written, in order. */
    List<Row> rows() {
        return rows;
    }
}
