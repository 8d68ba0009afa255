package dev.hotcart.runtime.save;

import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.state.Entities;
import dev.hotcart.runtime.state.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a snapshot into the plain values that a save holds, and back. */
final class StoredWorld {
    /** A singleton's table has a row for its value, and may have one for its value on arrival. */
    private static final List<Integer> SINGLETON_ROWS = List.of(1, 1);

    private StoredWorld() {}

    static Map<String, Object> encode(Snapshot world) {
        Map<String, Object> tables = new TreeMap<>();
        world.columns().forEach((name, column) -> {
            Schema schema = column.schema();
            tables.put(
                    name,
                    new TreeMap<>(Map.of(
                            "singleton",
                            schema.role() != Schema.Role.COMPONENT,
                            "version",
                            (long) schema.version(),
                            "kept",
                            schema.kept(),
                            "rows",
                            column.plainList())));
        });
        return new TreeMap<>(Map.of(
                "entities",
                IntStream.of(world.generations()).mapToObj(Long::valueOf).toList(),
                "tables",
                tables));
    }

    static Snapshot decode(Map<?, ?> content) throws IOException {
        List<Integer> generations = new ArrayList<>();
        for (Object generation : expect(List.class, content.get("entities"))) {
            generations.add(expect(Long.class, generation).intValue());
        }
        if (generations.size() > Entities.MOST) {
            throw new IOException("it has too many entities");
        }
        Map<Schema, SortedMap<Integer, Object>> tables = new HashMap<>();
        Map<?, ?> stored = expect(Map.class, content.get("tables"));
        for (Map.Entry<?, ?> entry : stored.entrySet()) {
            Map<?, ?> table = expect(Map.class, entry.getValue());
            boolean singleton = expect(Boolean.class, table.get("singleton"));
            Schema schema = new Schema(
                    (String) entry.getKey(),
                    singleton ? Schema.Role.WORLD : Schema.Role.COMPONENT,
                    Math.max(1, expect(Long.class, table.get("version")).intValue()),
                    expect(Boolean.class, table.get("kept")),
                    Shape.dormant());
            tables.put(schema, rows(expect(List.class, table.get("rows")), singleton ? SINGLETON_ROWS : generations));
        }
        return Snapshot.ofPlain(generations, tables);
    }

    private static SortedMap<Integer, Object> rows(List<?> stored, List<Integer> generations) throws IOException {
        SortedMap<Integer, Object> rows = new TreeMap<>();
        for (int i = 0; i + 1 < stored.size(); i += 2) {
            long index = expect(Long.class, stored.get(i));
            if (index < 0 || index >= generations.size() || generations.get((int) index) <= 0) {
                throw new IOException("a value belongs to no entity");
            }
            rows.put((int) index, expect(Map.class, stored.get(i + 1)));
        }
        return rows;
    }

    static <T> T expect(Class<T> type, @Nullable Object value) throws IOException {
        if (value == null || !type.isInstance(value)) {
            throw new IOException("a part of it is missing");
        }
        return type.cast(value);
    }
}
