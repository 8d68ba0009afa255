package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.asset.Packed;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Trait;
import dev.hotcart.runtime.schedule.Kinds;
import dev.hotcart.runtime.schedule.LevelChoices;
import dev.hotcart.runtime.schedule.Recipe;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /** Gives each object of a new level its entity, in file order, whether or not anything can spawn it, but for some classes. */
    void reserve(Set<String> leftOut) {
        for (MapObject object : world.level().objects()) {
            if (leftOut.contains(KindDefinition.key(object.type()))) {
                continue;
            }
            Entity entity = world.spawn();
            world.add(entity, new Placed(keys().of(object), 0));
            Origin origin = world.add(entity, new Origin());
            origin.kind = KindDefinition.key(object.type());
            origin.name = object.name().strip();
        }
        world.state().flush();
        forgetEntities();
    }

    ObjectKeys keys() {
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
     *
     * @return the objects that it has spawned
     */
    List<MapObject> reconcile() {
        List<MapObject> spawned = new ArrayList<>();
        Table origins = world.table(Origin.class);
        BitSet asleep = new BitSet();
        IdentityHashMap<Recipe, List<String>> marks = new IdentityHashMap<>();
        Function<Recipe, List<String>> marksOf = this::marksOf;
        for (int index = origins.next(0); index >= 0; index = origins.next(index + 1)) {
            Origin origin = (Origin) requireNonNull(origins.value(index));
            Recipe kind = recipeOf(origin);
            if (kind == null) {
                asleep.set(index, origin.spawned);
                continue;
            }
            origin.kind = kind.key();
            if (origin.spawned && hasAll(origin.traits, marks.computeIfAbsent(kind, marksOf))) {
                continue;
            }
            Entity entity = world.state().entities().at(index);
            MapObject object = origin.spawned && kind.extensions().isEmpty() ? null : objectOf(entity);
            if (object != null) {
                if (!origin.spawned) {
                    spawned.add(object);
                }
                onBehalfOf(keys().of(object), () -> spawnObject(kind, entity, origin, object));
            } else if (origin.spawned) {
                giveTraits(kind, entity, origin);
            }
        }
        List<Arrival.Traveller> party = world.singleton(Arrival.class).party;
        for (int i = 0; i < party.size(); i++) {
            Entity luggage = party.get(i).luggage();
            if (world.exists(luggage)) {
                asleep.set(luggage.index());
            }
        }
        Table stowed = world.table(Stowed.class);
        for (int index = stowed.next(0); index >= 0; index = stowed.next(index + 1)) {
            asleep.set(index);
        }
        world.state().sleep(asleep);
        return spawned;
    }

    /** What {@link #isFirst} has noted of an entity that has had all of a kind's extensions and traits, in order. */
    private List<String> marksOf(Recipe kind) {
        return Stream.concat(
                        kind.extensions().stream().map(Spawner::markOf),
                        kind.traits().stream()
                                .map(trait ->
                                        world.table(trait.component()).type().name()))
                .distinct()
                .sorted()
                .toList();
    }

    private static String markOf(KindDefinition extension) {
        return "+" + extension.author().bundle().name();
    }

    private static boolean hasAll(List<String> had, List<String> marks) {
        int found = 0;
        for (int i = 0; i < had.size() && found < marks.size(); i++) {
            found += had.get(i).equals(marks.get(found)) ? 1 : 0;
        }
        return found == marks.size();
    }

    /** A waiting object's class is looked up as it was typed, and so is a stored name that is no running kind's any more. */
    private @Nullable Recipe recipeOf(Origin origin) {
        Kinds kinds = world.schedule().kinds();
        Recipe stored = origin.spawned ? kinds.running(origin.kind) : null;
        if (stored != null || origin.kind.isEmpty() || (origin.spawned && !Qualified.isQualified(origin.kind))) {
            return stored;
        }
        try {
            return kinds.find(origin.kind, levelOwner()).orElse(null);
        } catch (Problem ambiguous) {
            // It was not when the level began, and a swap is not refused for that.
            String warning = world.level().file().name() + ": an object waits, because " + ambiguous.getMessage();
            if (!warnings.contains(warning)) {
                warnings.add(warning);
            }
            return null;
        }
    }

    /** A level in an add-on's jar means that add-on's kinds first. */
    private String levelOwner() {
        return world.level().file() instanceof Packed file ? file.bundle() : Owner.NOBODY;
    }

    Entity spawnLoose(String name, double x, double y, Map<String, ?> properties) {
        Recipe kind =
                world.schedule().kinds().find(name, world.caller().asker()).orElseThrow(() -> notRunning(name));
        String called = kind.definition().name();
        GivenProperties given = new GivenProperties(called, kind.properties(world), properties, world.cast());
        Entity entity = world.spawn();
        Origin origin = world.add(entity, new Origin());
        origin.kind = kind.key();
        origin.name = given.name();
        spawn(kind, origin, new Spawning(entity, TiledMap.point(called, x, y, given.values()), given.entities()));
        return entity;
    }

    /**
     * Spawns a traveller for whom the level has no object: like the first object of their kind, or else in its middle. Nothing is
     * spawned if their kind does not run.
     */
    void spawnTraveller(String key, String name) {
        Recipe kind = world.schedule().kinds().running(key);
        if (kind != null) {
            Box level = world.level().bounds();
            MapObject start = world.cast().ofKind(key).stream()
                    .flatMap(other -> Stream.ofNullable(objectOf(other)))
                    .findFirst()
                    .orElseGet(() -> TiledMap.point(
                            kind.definition().name(), level.centreX(), level.centreY(), Properties.NONE));
            Origin origin = new Origin();
            origin.kind = key;
            origin.name = name;
            Entity entity = world.spawn();
            spawn(kind, world.add(entity, origin), new Spawning(entity, start, Map.of()));
        }
    }

    private Problem notRunning(String name) {
        Directory<KindDefinition> installed = world.schedule().kinds().directory();
        String hint = installed
                .find(name.strip(), world.caller().asker())
                .map(kind -> "; it is of " + kind.owner().name() + ", which is "
                        + world.schedule().status(kind.owner().name()))
                .orElseGet(() -> nearClass(name, installed.names()));
        return new Problem("no running bundle has the kind \"" + name + "\"" + hint);
    }

    private void spawnObject(Recipe kind, Entity entity, Origin origin, MapObject object) {
        Spawning spawning = new Spawning(entity, object, Map.of());
        try {
            List<Property<?>> properties = kind.properties(world);
            properties.forEach(spawning::get);
            if (!origin.spawned) {
                warnOfTypos(kind, properties, spawning);
            }
            spawn(kind, origin, spawning);
        } catch (Problem problem) {
            throw problem.at(spawning.place());
        }
        world.state().flush();
    }

    private void warnOfTypos(Recipe kind, List<Property<?>> properties, Spawning spawning) {
        List<String> known = new ArrayList<>();
        properties.forEach(property -> known.add(property.name()));
        for (String name : spawning.object().properties().names()) {
            if (known.contains(name)) {
                continue;
            }
            Suggestion.closeTo(name, known)
                    .filter(near -> !near.equalsIgnoreCase(name)
                            && spawning.object().properties().find(near) == null)
                    .ifPresent(near -> spawning.warn("a " + kind.definition().name() + " has no property \"" + name
                            + "\"; did you mean \"" + near + "\"?"));
        }
    }

    /** Runs the spawner and the extensions that an entity has not had yet, and gives it its traits. */
    private void spawn(Recipe kind, Origin origin, Spawning spawning) {
        spawning.late = origin.spawned;
        if (!origin.spawned) {
            origin.spawned = true;
            run(kind.definition(), spawning);
        }
        Set<String> due = new HashSet<>();
        for (KindDefinition extension : kind.extensions()) {
            String mark = markOf(extension);
            if (due.contains(mark) || isFirst(origin, mark)) {
                due.add(mark);
                run(extension, spawning);
            }
        }
        giveTraits(kind, spawning.entity(), origin);
    }

    private void run(KindDefinition step, Spawning spawning) {
        Author outer = world.caller().enter(step.author(), "spawn");
        step.spawner().accept(world, spawning);
        world.verify(step.author(), spawning.entity());
        world.caller().leave(outer);
    }

    /** Notes that an entity is getting a trait or an extension, and returns whether it has not had it before. */
    private static boolean isFirst(Origin origin, String name) {
        if (Collections.binarySearch(origin.traits, name) >= 0) {
            return false;
        }
        boolean had = origin.traits.remove(Qualified.unowned(Qualified.bare(name)));
        origin.traits.add(-Collections.binarySearch(origin.traits, name) - 1, name);
        return !had;
    }

    private void giveTraits(Recipe kind, Entity entity, Origin origin) {
        for (Trait trait : kind.traits()) {
            DataType type = world.table(trait.component()).type();
            if (isFirst(origin, type.name()) && !world.has(entity, trait.component())) {
                Author outer = world.caller().enter(trait.author(), "trait");
                var maker = trait.maker();
                world.add(entity, maker == null ? type.create() : requireNonNull(maker.apply(world, entity)));
                world.verify(trait.author(), entity);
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

    /** A class that is ambiguous refuses the level, as does a wrong {@code persist}. */
    private void warnOfUnknownKinds() {
        Directory<KindDefinition> known = world.schedule().kinds().directory();
        Set<String> seen = new HashSet<>();
        for (MapObject object : world.level().objects()) {
            String type = object.type().strip();
            Spawning spawning = new Spawning(Entity.NONE, object, Map.of());
            try {
                MapMemory.asksToPersist(object);
                if (!type.isEmpty()
                        && seen.add(KindDefinition.key(type))
                        && known.find(type, levelOwner()).isEmpty()) {
                    String hint = nearClass(type, known.names());
                    spawning.warn("no bundle knows the class \"" + type + "\", so it waits" + hint);
                }
            } catch (Problem problem) {
                throw problem.at(spawning.place());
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
        private boolean late;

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
        public boolean isLate() {
            return late;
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
