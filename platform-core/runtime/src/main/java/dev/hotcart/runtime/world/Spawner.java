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
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a level's objects into entities, as and when the bundles that know their kinds are running. */
final class Spawner {
    private final GameWorld world;
    private final List<String> warnings = new ArrayList<>();

    Spawner(GameWorld world) {
        this.world = world;
    }

    /** Gives each object of a new level its entity, in file order, whether or not anything can spawn it. */
    void reserve() {
        for (MapObject object : world.level().objects()) {
            Origin origin = world.add(world.spawn(), new Origin());
            origin.kind = KindDefinition.key(object.type());
            origin.name = object.name().strip();
            origin.object = object.index();
        }
        world.state().flush();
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
            } else if (origin.object >= 0
                    && origin.object < world.level().objects().size()) {
                spawnObject(kind, entity, origin, world.level().objects().get(origin.object));
            }
        }
        world.state().sleep(asleep);
    }

    Entity spawnLoose(String name, double x, double y) {
        KindDefinition kind = world.schedule().kinds().get(KindDefinition.key(name));
        if (kind == null) {
            throw new Problem("no running bundle has the kind \"" + name + "\""
                    + Suggestion.after(name, world.schedule().kinds().keySet()));
        }
        Entity entity = world.spawn();
        Origin origin = world.add(entity, new Origin());
        origin.kind = KindDefinition.key(name);
        spawn(kind, origin, new Spawning(entity, TiledMap.point(kind.name(), x, y)));
        return entity;
    }

    private void spawnObject(KindDefinition kind, Entity entity, Origin origin, MapObject object) {
        Spawning spawning = new Spawning(entity, object);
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

    /** Notes each class in the level that no installed bundle knows. */
    void warnOfUnknownKinds() {
        Set<String> known = world.schedule()
                .library()
                .all(Contribution::kinds)
                .map(kind -> KindDefinition.key(kind.name()))
                .collect(Collectors.toSet());
        Set<String> seen = new HashSet<>(known);
        for (MapObject object : world.level().objects()) {
            String type = object.type();
            if (!type.isBlank() && seen.add(KindDefinition.key(type))) {
                String hint = Suggestion.nearest(type, known)
                        .map(near -> "; the nearest known one is \"" + near + "\"")
                        .orElse("");
                new Spawning(Entity.NONE, object)
                        .warn("no bundle knows the class \"" + type + "\", so it waits" + hint);
            }
        }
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

    void warn(String warning) {
        warnings.add(warning);
    }

    private final class Spawning implements Spawn {
        private final Entity entity;
        private final MapObject object;

        Spawning(Entity entity, MapObject object) {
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
                return Entity.NONE;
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
