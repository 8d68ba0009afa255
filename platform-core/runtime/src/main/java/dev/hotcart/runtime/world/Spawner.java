package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Trait;
import dev.hotcart.runtime.schedule.LevelChoices;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a level's objects into entities, as and when the bundles that know their kinds are running. */
final class Spawner {
    private final GameWorld world;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable ObjectKeys keys;

    /** Each object's entity, by the object's index. It is worked out when it is first asked for. */
    private Entity @Nullable [] entities;

    /** What the next entity that is made will be part of, while the level is making entities. */
    private @Nullable Placed nextBirth;

    Spawner(GameWorld world) {
        this.world = world;
    }

    /** Gives each object of a new level its entity, in file order, whether or not anything can spawn it. */
    void reserve() {
        for (MapObject object : world.level().objects()) {
            Entity entity = world.spawn();
            world.add(entity, new Placed(keys().of(object), 0));
            Origin origin = world.add(entity, new Origin());
            origin.kind = KindDefinition.key(object.type());
            origin.name = object.name().strip();
        }
        world.state().flush();
        forgetEntities();
    }

    private ObjectKeys keys() {
        if (keys == null || !keys.isOf(world.level())) {
            keys = new ObjectKeys(world.level());
        }
        return keys;
    }

    void forgetEntities() {
        entities = null;
    }

    Entity entityOf(MapObject object) {
        if (entities == null) {
            entities = listEntities();
        }
        int index = object.index();
        return index >= 0 && index < entities.length && world.exists(entities[index]) ? entities[index] : Entity.NONE;
    }

    private Entity[] listEntities() {
        Entity[] found = new Entity[world.level().objects().size()];
        Arrays.fill(found, Entity.NONE);
        Table table = world.table(Placed.class);
        for (int index = table.next(0); index >= 0; index = table.next(index + 1)) {
            MapObject object = objectOf(table.entityAt(index));
            if (object != null) {
                found[object.index()] = table.entityAt(index);
            }
        }
        return found;
    }

    private @Nullable MapObject objectOf(Entity entity) {
        Placed placed = world.find(entity, Placed.class);
        return placed == null || placed.part() != 0 ? null : keys().object(placed.object());
    }

    /** Runs code whose new entities are parts of one of the level's objects. */
    void onBehalfOf(int object, Runnable code) {
        nextBirth = new Placed(object, 1);
        try {
            code.run();
        } finally {
            nextBirth = null;
        }
    }

    void noteBirth(Entity entity) {
        Placed birth = nextBirth;
        if (birth != null) {
            world.add(entity, birth);
            nextBirth = new Placed(birth.object(), birth.part() + 1);
        }
    }

    /**
     * Brings the entities into line with the schedule: spawns objects whose kind has arrived, gives traits that are
     * due, and puts to sleep those whose kind is away. Doing it again changes nothing.
     */
    void reconcile() {
        Table origins = world.table(Origin.class);
        BitSet asleep = new BitSet();
        for (int index = origins.next(0); index >= 0; index = origins.next(index + 1)) {
            Origin origin = (Origin) requireNonNull(origins.value(index));
            KindDefinition kind = world.schedule().kinds().get(origin.kind);
            if (kind == null) {
                asleep.set(index, origin.spawned);
                continue;
            }
            Entity entity = world.state().entities().at(index);
            if (origin.spawned) {
                giveTraits(entity, origin);
                continue;
            }
            MapObject object = objectOf(entity);
            if (object != null) {
                onBehalfOf(keys().of(object), () -> spawnObject(kind, entity, origin, object));
            }
        }
        Entity luggage = world.singleton(Arrival.class).luggage;
        if (world.exists(luggage)) {
            asleep.set(luggage.index());
        }
        world.state().sleep(asleep);
    }

    Entity spawnLoose(String name, double x, double y, Map<String, ?> properties) {
        KindDefinition kind = world.schedule().kinds().get(KindDefinition.key(name));
        if (kind == null) {
            throw new Problem("no running bundle has the kind \"" + name + "\""
                    + nearClass(name, world.schedule().kinds().keySet()));
        }
        GivenProperties given = new GivenProperties(kind.name(), kind.properties(), properties, world.cast());
        Entity entity = world.spawn();
        Origin origin = world.add(entity, new Origin());
        origin.kind = KindDefinition.key(name);
        origin.name = given.name();
        spawn(kind, origin, new Spawning(entity, TiledMap.point(kind.name(), x, y, given.values()), given.entities()));
        return entity;
    }

    private void spawnObject(KindDefinition kind, Entity entity, Origin origin, MapObject object) {
        Spawning spawning = new Spawning(entity, object, Map.of());
        try {
            kind.properties().forEach(spawning::get);
            warnOfTypos(kind, spawning);
            spawn(kind, origin, spawning);
        } catch (Problem problem) {
            throw problem.at(spawning.place());
        }
        world.state().flush();
    }

    private static void warnOfTypos(KindDefinition kind, Spawning spawning) {
        for (String name : spawning.object().properties().names()) {
            Suggestion.closeTo(
                            name, kind.properties().stream().map(Property::name).toList())
                    .filter(near -> !near.equalsIgnoreCase(name)
                            && spawning.object().properties().find(near) == null)
                    .ifPresent(near -> spawning.warn(
                            "a " + kind.name() + " has no property \"" + name + "\"; did you mean \"" + near + "\"?"));
        }
    }

    private void spawn(KindDefinition kind, Origin origin, Spawning spawning) {
        origin.spawned = true;
        Author outer = world.caller().enter(kind.author());
        kind.spawner().accept(world, spawning);
        world.caller().leave(outer);
        giveTraits(spawning.entity(), origin);
    }

    private void giveTraits(Entity entity, Origin origin) {
        for (Trait trait : world.schedule().traits(origin.kind)) {
            DataType type = world.table(trait.component()).type();
            int place = Collections.binarySearch(origin.traits, type.name());
            if (place >= 0) {
                continue;
            }
            origin.traits.add(-place - 1, type.name());
            if (!world.has(entity, trait.component())) {
                Author outer = world.caller().enter(trait.author());
                var maker = trait.maker();
                world.add(entity, maker == null ? type.create() : requireNonNull(maker.apply(world, entity)));
                world.caller().leave(outer);
            }
        }
    }

    /** Notes what is wrong with a level that is about to start. */
    void warnOfLevel() {
        TiledMap level = world.level();
        warnings.addAll(level.warnings());
        new LevelChoices(world.schedule().library(), level)
                .warnings()
                .forEach(warning -> warnings.add(level.file().name() + ": " + warning));
        warnOfUnknownKinds();
    }

    private void warnOfUnknownKinds() {
        Set<String> known = world.schedule()
                .library()
                .all(Contribution::kinds)
                .map(kind -> KindDefinition.key(kind.name()))
                .collect(Collectors.toSet());
        Set<String> seen = new HashSet<>(known);
        for (MapObject object : world.level().objects()) {
            String type = object.type();
            if (!type.isBlank() && seen.add(KindDefinition.key(type))) {
                new Spawning(Entity.NONE, object, Map.of())
                        .warn("no bundle knows the class \"" + type + "\", so it waits" + nearClass(type, known));
            }
        }
    }

    private static String nearClass(String unknown, Set<String> known) {
        return Suggestion.closeTo(unknown, known)
                .map(near -> "; the nearest known one is \"" + near + "\"")
                .orElse("");
    }

    /** What has been found wanting since this was last called. */
    List<String> takeWarnings() {
        if (warnings.isEmpty()) {
            return List.of();
        }
        List<String> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    private final class Spawning implements Spawn {
        private final Entity entity;
        private final MapObject object;
        private final Map<String, Entity> targets;

        Spawning(Entity entity, MapObject object, Map<String, Entity> targets) {
            this.targets = targets;
            this.entity = entity;
            this.object = object;
        }

        @Override
        public Entity entity() {
            return entity;
        }

        @Override
        public Entity entity(Property<Properties.Reference> property) {
            int id = get(property).id();
            if (id == 0) {
                return targets.getOrDefault(property.name(), Entity.NONE);
            }
            return world.level().objects().stream()
                    .filter(other -> other.id() == id)
                    .findFirst()
                    .map(world::entityOf)
                    .orElseThrow(() -> new Problem("property \"" + property.name() + "\" refers to object " + id
                            + ", which is not in the map; pick its object again"));
        }

        @Override
        public MapObject object() {
            return object;
        }

        @Override
        public void warn(String message) {
            warnings.add(place() + ": " + message);
        }

        String place() {
            return world.level().file().name() + ": " + object.describe();
        }
    }
}
