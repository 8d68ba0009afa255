package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Persistence;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.registry.KindDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Remembers what play has done to the present map's objects, for when it is entered again. It compares the map with a fresh copy,
 * so no kind needs code for it: an object that is gone costs a number, one that has changed costs its changed components, and
 * the rest cost nothing.
 */
final class MapMemory {
    /** Enough to see the timers and animations that always run. */
    private static final int GLANCE_TICKS = 2;

    private static final Property<Boolean> PERSIST = Property.flag("persist", false);

    private final GameWorld world;
    private final String map;
    private final ObjectKeys keys;
    private final Keepsakes keepsakes;

    /** Makes the map as it starts when nothing is remembered. */
    private final Supplier<GameWorld> fresh;

    MapMemory(GameWorld world) {
        this.world = world;
        this.map = world.atlas().id();
        this.keys = world.spawner().keys();
        this.keepsakes = new Keepsakes(world, map);
        this.fresh = () -> Journeys.restarted(world, false);
    }

    /** Whether an object asks to persist. A value that is neither true nor false is a {@code Problem}. */
    static boolean asksToPersist(MapObject object) {
        return PERSIST.from(object.properties());
    }

    private static boolean persists(GameWorld in, MapObject object) {
        Object said = object.properties().find(PERSIST.name());
        if ((said != null && !said.toString().isBlank()) || in.atlas().here() == null) {
            return asksToPersist(object);
        }
        Persistence question = new Persistence();
        question.entity = in.entityOf(object);
        in.edit(() -> in.run(question));
        return question.persists;
    }

    /** Notes how the map stands, in place of what was noted at the last visit. */
    void store() {
        if (world.atlas().here() == null && world.level().objects().stream().noneMatch(MapMemory::asksToPersist)) {
            return;
        }
        GameWorld standIn = fresh.get();
        Lineup played = new Lineup(world.state());
        Lineup start = new Lineup(standIn.state());
        Map<String, List<Integer>> gone = new TreeMap<>();
        Map<Integer, Set<String>> changes = new TreeMap<>();
        Map<Integer, List<Keepsakes.Draft>> drafts = new HashMap<>();
        Set<Integer> waiting = new HashSet<>();
        Set<String> steered = world.schedule().kinds().controlled();
        for (MapObject object : world.level().objects()) {
            int key = keys.of(object);
            Origin origin = played.origin(key);
            if (origin != null && !origin.spawned) {
                waiting.add(key);
                continue;
            }
            if (steered.contains(classOf(object)) || start.parts(key).isEmpty() || !persists(standIn, object)) {
                continue;
            }
            if (played.parts(key).isEmpty()) {
                gone.computeIfAbsent(classOf(object), kind -> new ArrayList<>()).add(key);
            } else {
                Set<String> paths = Lineup.differences(start.values(key), played.values(key));
                if (!paths.isEmpty()) {
                    changes.put(key, paths);
                    drafts.put(key, keepsakes.compare(key, start, played));
                }
            }
        }
        Idling.discount(standIn, changes, GLANCE_TICKS);
        world.takeEffect();

        keepsakes.discard(key -> !waiting.contains(key));
        world.atlas().travels().maps.put(map, gone);
        changes.forEach((key, paths) -> {
            if (!paths.isEmpty()) {
                MapObject object = requireNonNull(keys.object(key));
                for (Keepsakes.Draft draft : requireNonNull(drafts.get(key))) {
                    draft.note().kind = classOf(object);
                    draft.note().digest = digestOf(object);
                    draft.note().touched.addAll(new TreeSet<>(paths));
                    keepsakes.stow(draft);
                }
            }
        });
    }

    /** Puts some objects that have just been spawned back as they were left, and returns whether there were any to put back. */
    boolean recall(Collection<MapObject> spawned) {
        Map<String, List<Integer>> gone = world.atlas().travels().maps.get(map);
        if (gone == null) {
            return false;
        }
        Lineup now = new Lineup(world.state());
        Map<Integer, List<Entity>> stowed = keepsakes.byObject();
        List<Integer> removed = new ArrayList<>();
        Map<Integer, List<Entity>> changed = new TreeMap<>();
        Map<Integer, Set<String>> edited = new TreeMap<>();
        for (MapObject object : spawned) {
            int key = keys.of(object);
            List<Entity> parts = stowed.getOrDefault(key, List.of());
            Stowed note = parts.isEmpty() ? null : world.get(parts.get(0), Stowed.class);
            Origin origin = now.origin(key);
            if (gone.getOrDefault(classOf(object), List.of()).contains(key) && persists(world, object)) {
                removed.add(key);
            } else if (note != null
                    && origin != null
                    && origin.spawned
                    && note.kind.equals(classOf(object))
                    && persists(world, object)) {
                changed.put(key, parts);
                if (!note.digest.equals(digestOf(object))) {
                    edited.put(key, new HashSet<>(note.touched));
                }
            }
        }
        if (!edited.isEmpty()) {
            Idling.discount(fresh.get(), edited, Idling.MOST_TICKS);
            world.takeEffect();
            edited.entrySet().stream()
                    .filter(each -> each.getValue().isEmpty())
                    .forEach(each -> changed.remove(each.getKey()));
        }
        changed.values().forEach(parts -> parts.forEach(part -> keepsakes.apply(part, now)));
        removed.forEach(key -> now.parts(key).values().forEach(world.state()::despawn));
        world.state().flush();
        return !removed.isEmpty() || !changed.isEmpty();
    }

    private static String classOf(MapObject object) {
        return KindDefinition.key(object.type());
    }

    private static String digestOf(MapObject object) {
        Box box = object.bounds();
        Stream<String> properties = new TreeSet<>(object.properties().names())
                .stream().map(name -> name + "=" + object.properties().find(name));
        return Canonical.digest(List.of(box.left(), box.top(), box.width(), box.height(), properties.toList()));
    }
}
