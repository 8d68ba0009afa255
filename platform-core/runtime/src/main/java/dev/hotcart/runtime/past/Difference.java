package dev.hotcart.runtime.past;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.state.Sharing;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value that two worlds do not share.
 *
 * @param index the entity's, or 0 in a singleton
 * @param field the path inside the data, or an empty string if one world lacks it all
 * @param path the place as a script would write it
 */
public record Difference(String table, int index, String field, String path, String left, String right) {
    private static final String ORIGIN = "origin";
    private static final Object MISSING = new Object();

    /** Every difference between two worlds, in the order of their tables, entities and fields. */
    public static List<Difference> between(Snapshot left, Snapshot right) {
        List<Difference> found = new ArrayList<>();
        if (left.matches(right)) {
            return found;
        }
        SortedMap<String, Snapshot.Column> ours = left.columns();
        SortedMap<String, Snapshot.Column> theirs = right.columns();
        Set<String> tables = union(ours.keySet(), theirs.keySet());
        Labels labels = new Labels(List.of(left, right), tables);
        for (String table : tables) {
            Map<Integer, Object> these = rows(ours.get(table));
            Map<Integer, Object> those = rows(theirs.get(table));
            boolean singleton = requireNonNull(ours.getOrDefault(table, theirs.get(table)))
                            .schema()
                            .role()
                    != Schema.Role.COMPONENT;
            for (int index : union(these.keySet(), those.keySet())) {
                compare(
                        "",
                        these.getOrDefault(index, MISSING),
                        those.getOrDefault(index, MISSING),
                        (field, values) -> found.add(new Difference(
                                table,
                                index,
                                field,
                                labels.of(table, singleton ? -1 : index) + field,
                                show(values.get(0)),
                                show(values.get(1)))));
            }
        }
        return found;
    }

    private static Map<Integer, Object> rows(Snapshot.@Nullable Column column) {
        return column == null ? Map.of() : column.plainRows();
    }

    private static <T extends Comparable<T>> Set<T> union(Set<T> these, Set<T> those) {
        Set<T> all = new TreeSet<>(these);
        all.addAll(those);
        return all;
    }

    private static void compare(
            String field,
            @Nullable Object left,
            @Nullable Object right,
            BiConsumer<String, List<@Nullable Object>> differs) {
        if (Objects.equals(left, right)) {
            return;
        }
        if (left instanceof Map<?, ?> these && right instanceof Map<?, ?> those) {
            Stream.concat(these.keySet().stream(), those.keySet().stream())
                    .distinct()
                    .forEach(name -> compare(
                            field + "." + name,
                            these.containsKey(name) ? these.get(name) : MISSING,
                            those.containsKey(name) ? those.get(name) : MISSING,
                            differs));
        } else if (left instanceof List<?> these && right instanceof List<?> those) {
            for (int i = 0; i < Math.max(these.size(), those.size()); i++) {
                compare(
                        field + "." + i,
                        i < these.size() ? these.get(i) : MISSING,
                        i < those.size() ? those.get(i) : MISSING,
                        differs);
            }
        } else {
            differs.accept(field, Arrays.asList(left, right));
        }
    }

    private static String show(@Nullable Object value) {
        if (value == MISSING || value == null) {
            return "none";
        }
        return value instanceof Double number
                ? Literals.of(number)
                : value instanceof Map || value instanceof List ? "present" : value.toString();
    }

    /** The place as {@link Sharing} gives places. */
    String place() {
        return index + "." + table + field;
    }

    /** Whether it lies in the core's bookkeeping, which differs only because something else does. */
    public boolean isOfCore() {
        return Simulation.coreData().stream().anyMatch(type -> type.name().equals(table));
    }

    /** Names entities and tables from the snapshots alone, as their worlds may be gone. */
    private static final class Labels {
        private final Set<String> tables;
        private final Map<Integer, String> entities = new HashMap<>();

        Labels(List<Snapshot> worlds, Set<String> tables) {
            this.tables = tables;
            for (Snapshot world : worlds) {
                Map<Integer, String> names = new HashMap<>();
                rows(world.columns().get(ORIGIN)).forEach((index, row) -> {
                    Map<?, ?> origin = (Map<?, ?>) row;
                    names.put(
                            index,
                            String.valueOf("".equals(origin.get("name")) ? origin.get("kind") : origin.get("name")));
                });
                Map<String, Long> counts =
                        names.values().stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
                int[] generations = world.generations();
                for (int index = 0; index < generations.length; index++) {
                    String name = names.getOrDefault(index, "");
                    if (generations[index] > 0) {
                        entities.putIfAbsent(
                                index,
                                !name.isEmpty() && counts.getOrDefault(name, 0L) == 1
                                        ? name
                                        : new Entity(index, generations[index]).toString());
                    }
                }
            }
        }

        /** @param index -1 for a singleton */
        String of(String table, int index) {
            String bare = Qualified.bare(table);
            String shown =
                    tables.stream().map(Qualified::bare).filter(bare::equals).count() == 1 ? bare : table;
            return index < 0 ? shown : entities.get(index) + "." + shown;
        }
    }
}
