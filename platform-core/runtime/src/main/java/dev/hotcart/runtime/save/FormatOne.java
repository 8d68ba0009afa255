package dev.hotcart.runtime.save;

import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.ObjectKeys;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the world of a save in format 1, which knew an object by its place in the level's file and not by its id, and did
 * not say which bundle a table, a kind or a trait belongs to.
 */
public final class FormatOne {
    private static final String IN_GAME = "game:";
    private static final Set<String> CORE_TABLES = Set.of("clock", "origin", "frozen", "due");
    private static final Schema PLACED = new Schema("placed", Schema.Role.COMPONENT, 1, false, Shape.dormant());

    private final Level level;
    private final ObjectKeys keys;
    private final Set<Integer> taken = new HashSet<>();

    private FormatOne(Level level) {
        this.level = level;
        this.keys = new ObjectKeys(level);
    }

    /** The folder of the game that wrote it: the level's whole path, less its path within the game. */
    static String gameOf(List<String> levelNames) {
        if (levelNames.size() < 2 || !levelNames.get(0).startsWith(IN_GAME)) {
            return "";
        }
        String whole = levelNames.get(levelNames.size() - 1).replaceFirst("^file:", "");
        int inGame = levelNames.get(0).length() - IN_GAME.length();
        return whole.substring(0, Math.max(0, whole.length() - inGame - 1));
    }

    public static Snapshot upgrade(Snapshot old, Level level) {
        Map<Schema, SortedMap<Integer, Object>> tables = new HashMap<>();
        old.columns().forEach((name, column) -> {
            SortedMap<Integer, Object> rows = column.plainRows();
            if (name.equals("origin")) {
                tables.put(PLACED, new FormatOne(level).place(rows));
            }
            tables.put(
                    CORE_TABLES.contains(name)
                            ? column.schema()
                            : column.schema().named(Qualified.unowned(name)),
                    rows);
        });
        return Snapshot.ofPlain(IntStream.of(old.generations()).boxed().toList(), tables);
    }

    /** Takes the place in the file out of each origin, and returns the rows that give the id instead. */
    private SortedMap<Integer, Object> place(SortedMap<Integer, Object> origins) {
        SortedMap<Integer, Object> placed = new TreeMap<>();
        origins.replaceAll((entity, row) -> {
            Map<Object, @Nullable Object> origin = new TreeMap<>((Map<?, ?>) row);
            if (origin.remove("object") instanceof Long index && index >= 0) {
                objectOf(index, origin)
                        .ifPresent(object -> placed.put(
                                entity, new TreeMap<>(Map.of("object", (long) keys.of(object), "part", 0L))));
            }
            if (Boolean.TRUE.equals(origin.get("spawned"))) {
                origin.put("kind", Qualified.unowned(String.valueOf(origin.get("kind"))));
            }
            if (origin.get("traits") instanceof List<?> traits) {
                origin.put(
                        "traits",
                        traits.stream()
                                .map(trait -> Qualified.unowned(String.valueOf(trait)))
                                .toList());
            }
            return origin;
        });
        return placed;
    }

    /** The object at that place or, in a level that has been edited, the nearest free one of the same class and name. */
    private Optional<MapObject> objectOf(long index, Map<Object, @Nullable Object> origin) {
        Predicate<MapObject> fits = object -> !taken.contains(object.index())
                && KindDefinition.key(object.type()).equals(origin.get("kind"))
                && object.name().strip().equals(origin.get("name"));
        List<MapObject> objects = level.objects();
        Optional<MapObject> found = objects.stream()
                .skip(index)
                .limit(1)
                .filter(fits)
                .findFirst()
                .or(() -> objects.stream()
                        .filter(fits)
                        .min(Comparator.comparingLong(object -> Math.abs(object.index() - index))));
        found.ifPresent(object -> taken.add(object.index()));
        return found;
    }
}
