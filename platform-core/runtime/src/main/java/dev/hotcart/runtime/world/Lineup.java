package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities that a level has made in one state, by the object that each comes from. Their values can be compared with
 * another state's, since an entity in a field is given as its {@link Placed}.
 */
final class Lineup {
    private final State state;
    private final Table placed;
    private final SortedMap<Integer, SortedMap<Integer, Entity>> objects = new TreeMap<>();

    Lineup(State state) {
        this.state = state;
        this.placed = requireNonNull(state.table(Placed.class));
        for (int index = placed.next(0); index >= 0; index = placed.next(index + 1)) {
            Placed place = (Placed) requireNonNull(placed.value(index));
            objects.computeIfAbsent(place.object(), object -> new TreeMap<>())
                    .put(place.part(), placed.entityAt(index));
        }
    }

    State state() {
        return state;
    }

    Set<Integer> objects() {
        return objects.keySet();
    }

    /** An object's entities, by their part. */
    SortedMap<Integer, Entity> parts(int object) {
        return objects.getOrDefault(object, Collections.emptySortedMap());
    }

    Entity entity(Placed place) {
        return parts(place.object()).getOrDefault(place.part(), Entity.NONE);
    }

    @Nullable
    Placed placeOf(Entity entity) {
        return (Placed) placed.find(entity);
    }

    @Nullable
    Origin origin(int object) {
        return (Origin) requireNonNull(state.table(Origin.class)).find(entity(new Placed(object, 0)));
    }

    /** Every value of an object's entities, by its path. The core's own data and dormant data are left out. */
    Map<String, @Nullable Object> values(int object) {
        Map<String, @Nullable Object> values = new HashMap<>();
        parts(object).forEach((part, entity) -> {
            values.put(part.toString(), state.entities().exists(entity));
            for (Table table : state.componentsOf(entity)) {
                if (isComparable(table) || table.type().type() == Grants.class) {
                    gather(
                            part + "." + table.type().name(),
                            table.type().plain(requireNonNull(table.find(entity))),
                            values);
                }
            }
        });
        return values;
    }

    /** The same for a singleton. */
    Map<String, @Nullable Object> values(String singleton) {
        Map<String, @Nullable Object> values = new HashMap<>();
        Table table = requireNonNull(state.table(singleton));
        gather(singleton, table.type().plain(requireNonNull(table.value(0))), values);
        return values;
    }

    static boolean isComparable(Table table) {
        return !table.type().isOfCore() && !table.type().isDormant();
    }

    private void gather(String path, @Nullable Object plain, Map<String, @Nullable Object> values) {
        if (plain instanceof Map<?, ?> fields && !fields.isEmpty()) {
            fields.forEach((name, field) -> gather(path + "." + name, field, values));
        } else {
            values.put(path, placed(plain));
        }
    }

    /** A plain value with the {@link Placed} of each entity in it. */
    @Nullable
    Object placed(@Nullable Object plain) {
        return Canonical.replaceEntities(
                plain, entity -> Objects.<Object>requireNonNullElse(placeOf(entity), Entity.NONE));
    }

    /** The paths at which two sets of values differ. */
    static Set<String> differences(Map<String, @Nullable Object> first, Map<String, @Nullable Object> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .filter(path -> first.containsKey(path) != second.containsKey(path)
                        || !Objects.equals(first.get(path), second.get(path)))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
