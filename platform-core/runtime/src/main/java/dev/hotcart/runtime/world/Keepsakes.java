package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes, finds and applies one map's {@link Stowed} entities. Only changed fields are applied, so an edited object keeps its edit. */
final class Keepsakes {
    private final GameWorld world;
    private final String map;

    /** A keepsake that is not in the world yet. */
    record Draft(Stowed note, Map<Table, Object> components) {}

    Keepsakes(GameWorld world, String map) {
        this.world = world;
        this.map = map;
    }

    Map<Integer, List<Entity>> byObject() {
        Map<Integer, List<Entity>> found = new HashMap<>();
        Table notes = world.table(Stowed.class);
        for (int index = notes.next(0); index >= 0; index = notes.next(index + 1)) {
            if (notes.value(index) instanceof Stowed note && note.map.equals(map)) {
                found.computeIfAbsent(note.place.object(), object -> new ArrayList<>())
                        .add(notes.entityAt(index));
            }
        }
        return found;
    }

    void discard(IntPredicate objects) {
        byObject().forEach((object, parts) -> {
            if (objects.test(object)) {
                parts.forEach(world.state()::despawn);
            }
        });
        world.state().flush();
    }

    /** How each of an object's parts differs from what it started as. */
    List<Draft> compare(int object, Lineup start, Lineup played) {
        Set<Integer> parts = new TreeSet<>(start.parts(object).keySet());
        parts.addAll(played.parts(object).keySet());
        return parts.stream()
                .map(part -> compare(new Placed(object, part), start, played))
                .toList();
    }

    private Draft compare(Placed place, Lineup start, Lineup played) {
        Draft draft = new Draft(new Stowed(), new LinkedHashMap<>());
        Stowed note = draft.note();
        note.map = map;
        note.place = place;
        Entity entity = played.entity(place);
        note.gone = !world.exists(entity);
        Map<String, Map<?, ?>> atFirst = new TreeMap<>();
        for (Table table : ofBundles(start.state(), start.entity(place))) {
            atFirst.put(table.type().name(), plain(table, start.entity(place)));
        }
        for (Table table : ofBundles(world.state(), entity)) {
            String name = table.type().name();
            Map<?, ?> before = atFirst.remove(name);
            Map<?, ?> fields = plain(table, entity);
            List<String> same = fields.keySet().stream()
                    .filter(field -> before != null
                            && Objects.equals(start.placed(before.get(field)), played.placed(fields.get(field))))
                    .map(field -> name + "." + field)
                    .toList();
            if (before == null || same.size() < fields.size()) {
                note.unchanged.addAll(same);
                draft.components().put(table, table.type().copy(requireNonNull(table.find(entity))));
                Canonical.replaceEntities(fields, other -> refer(note, other, played));
            }
        }
        note.removed.addAll(note.gone ? Set.of() : atFirst.keySet());
        return draft;
    }

    private static Entity refer(Stowed note, Entity other, Lineup played) {
        Placed place = played.placeOf(other);
        if (place != null) {
            note.referents.add(new Stowed.Referent(other, place));
        }
        return other;
    }

    void stow(Draft draft) {
        int index = world.state().entities().spawn().index();
        world.table(Stowed.class).load(index, draft.note());
        draft.components().forEach((table, value) -> table.load(index, value));
    }

    /** Lays a keepsake over the part that has just been spawned in its place. */
    void apply(Entity keepsake, Lineup now) {
        State state = world.state();
        Stowed note = world.get(keepsake, Stowed.class);
        Entity entity = now.entity(note.place);
        if (note.gone || !world.exists(entity)) {
            state.despawn(entity);
            return;
        }
        Map<Entity, Entity> counterparts = new HashMap<>();
        note.referents.forEach(referent -> counterparts.put(referent.entity(), now.entity(referent.place())));
        for (Table table : ofBundles(state, keepsake)) {
            DataType type = table.type();
            Map<Object, @Nullable Object> fields = new TreeMap<>((Map<?, ?>) requireNonNull(Canonical.replaceEntities(
                    plain(table, keepsake), other -> counterparts.getOrDefault(other, other))));
            if (table.find(entity) != null) {
                plain(table, entity).forEach((field, value) -> {
                    if (note.unchanged.contains(type.name() + "." + field)) {
                        fields.put(field, value);
                    }
                });
            }
            state.add(table, entity, type.isDormant() ? fields : type.bind(fields));
        }
        ofBundles(state, entity).stream()
                .filter(table -> note.removed.contains(table.type().name()))
                .forEach(table -> state.remove(table, entity));
    }

    private static List<Table> ofBundles(State state, Entity entity) {
        return state.componentsOf(entity).stream()
                .filter(table ->
                        !table.type().isOfCore() || table.type().schema().kept())
                .toList();
    }

    private static Map<?, ?> plain(Table table, Entity entity) {
        return (Map<?, ?>) table.type().plain(requireNonNull(table.find(entity)));
    }
}
