package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelReady;
import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.MapCrossed;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Atlas.Place;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.log.Logging;
import dev.hotcart.runtime.schedule.LevelChoices;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.world.GameAtlas.Destination;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts levels: afresh, on arrival from another, and again as they stood on arrival. */
final class Journeys {
    /** A kept singleton's table has the value of now in its first row, and that of the arrival in this one. */
    private static final int ON_ARRIVAL = 1;

    private final GameWorld world;
    private boolean recalls = true;

    /** A traveller's kind and name, and the components that go to an entity of that kind. */
    private record Luggage(String kind, String name, Map<Table, Object> components) {

        void copyTo(Entity entity) {
            components.forEach(
                    (table, value) -> table.load(entity.index(), table.type().copy(value)));
        }
    }

    /**
     * How people come into a level.
     *
     * @param crossed whether they come whole from a neighbouring map, and then the level's own players are left out
     * @param party those who come as the entities that they are; the luggage is then not needed
     */
    private record Entry(String entrance, List<Luggage> luggage, boolean crossed, List<Entity> party) {}

    Journeys(GameWorld world) {
        this.world = world;
    }

    /**
     * A copy of a world in which its level has just started again.
     *
     * @param recalls false for the level with none of its objects remembered
     */
    static GameWorld restarted(GameWorld world, boolean recalls) {
        return restarted(world, recalls, world.tick());
    }

    /** The same as it would be at another tick. */
    static GameWorld restarted(GameWorld world, boolean recalls, long tick) {
        Table stowed = world.table(Stowed.class);
        List<Entity> luggage = world.singleton(Arrival.class).party.stream()
                .map(Arrival.Traveller::luggage)
                .toList();
        // A restart clears all other entities away, so they are not worth copying.
        Journeys journeys = new Journeys(world.copy(entity -> luggage.contains(entity) || stowed.find(entity) != null));
        journeys.world.clock().tick = tick;
        journeys.recalls = recalls;
        try {
            Logging.quietly(() -> journeys.restart(world.level(), ""));
        } finally {
            // The copy may have gone back to other providers.
            world.takeEffect();
        }
        return journeys.world;
    }

    /** Starts a fresh world on a map or in a Tiled world. */
    void start(Asset file, Switches switches, long seed) {
        world.atlas().forget();
        Destination first = world.atlas().beginning(file);
        Library library = world.schedule().library();
        world.point(State.empty(library.worldData()), first.map(), new Schedule(library, switches, first.map()));
        world.clock().random = seed;
        world.atlas().moveTo(first, true);
        rememberSingletons();
        enter(first.map(), new Entry("", List.of(), false, List.of()), now(""), List.of());
    }

    void travel(Destination next, String entrance, Entity traveller) {
        List<Luggage> luggage = pack(traveller, Set.of());
        leaveFor(next);
        enter(next.map(), new Entry(entrance, luggage, false, List.of()), now(entrance), luggage);
    }

    void cross(Place to) {
        Place from = world.atlas().here();
        if (from == null || !to.equals(world.atlas().place(to.id()))) {
            throw new Problem(to.name() + " is not a map of the present world");
        }
        Destination next = world.atlas().destination(to.id(), "");
        List<Entity> party = world.cast().controlled();
        List<Luggage> luggage = pack(
                party,
                table -> !table.type().isOfCore() || table.type().schema().kept());
        leaveFor(next);
        Arrival arrival = now("");
        arrival.crossed = true;
        arrival.dx = from.box().left() - to.box().left();
        arrival.dy = from.box().top() - to.box().top();
        enter(next.map(), new Entry("", luggage, true, party), arrival, luggage);
    }

    private void leaveFor(Destination next) {
        new MapMemory(world).store();
        world.atlas().moveTo(next, false);
        world.providers()
                .note(world.providers()
                        .without(new LevelChoices(world.schedule().library(), next.map())::fills));
        rememberSingletons();
    }

    /** Starts a level as this one stood on arrival. It may be a newer version of this one. */
    void restart(TiledMap level, String entrance) {
        Arrival arrival = world.singleton(Arrival.class);
        List<Luggage> luggage = brought(arrival);
        keptSingletons().forEach(table -> {
            Object then = table.value(ON_ARRIVAL);
            if (then != null) {
                table.load(0, table.type().copy(then));
            } else if (!table.type().isDormant()) {
                table.load(0, table.type().create());
            }
        });
        world.clock().random = arrival.random;
        arrival.tick = world.tick();
        world.providers().note(arrival.providers);
        String way = entrance.isEmpty() || arrival.crossed ? arrival.entrance : entrance;
        enter(level, new Entry(way, luggage, arrival.crossed, List.of()), arrival, luggage);
    }

    /** Starts a new version of the level around an entity. A restart still goes back to the arrival. */
    void reload(TiledMap level, Entity traveller, Set<String> alsoKept) {
        Arrival arrival = world.singleton(Arrival.class);
        world.atlas().forget();
        enter(level, new Entry("", pack(traveller, alsoKept), false, List.of()), arrival, brought(arrival));
    }

    /** Takes the present for the arrival, with what an entity carries now. */
    void arriveHere(Entity traveller) {
        rememberSingletons();
        remember(now(""), pack(traveller, Set.of()));
        world.edit(world.spawner()::reconcile);
    }

    private Arrival now(String entrance) {
        Arrival arrival = new Arrival();
        arrival.entrance = entrance;
        arrival.tick = world.tick();
        arrival.random = world.clock().random;
        arrival.providers = world.providers().chosen();
        return arrival;
    }

    /** One whom people steer takes all such along. */
    private List<Luggage> pack(Entity traveller, Set<String> alsoKept) {
        List<Entity> steered = world.cast().controlled();
        return pack(
                steered.contains(traveller) ? steered : List.of(traveller),
                table -> table.type().schema().kept()
                        || alsoKept.contains(table.type().name()));
    }

    private List<Luggage> pack(List<Entity> party, Predicate<Table> wanted) {
        return party.stream()
                .flatMap(traveller -> Stream.ofNullable(world.find(traveller, Origin.class))
                        .map(origin -> new Luggage(origin.kind, origin.name, components(traveller, wanted))))
                .sorted(Comparator.comparing(Luggage::name))
                .toList();
    }

    private List<Luggage> brought(Arrival arrival) {
        return arrival.party.stream()
                .map(traveller ->
                        new Luggage(traveller.kind(), traveller.name(), components(traveller.luggage(), table -> true)))
                .toList();
    }

    private Map<Table, Object> components(Entity entity, Predicate<Table> wanted) {
        Map<Table, Object> components = new LinkedHashMap<>();
        for (Table table : world.state().componentsOf(entity)) {
            if (wanted.test(table)) {
                components.put(table, requireNonNull(table.find(entity)));
            }
        }
        return components;
    }

    private Stream<Table> keptSingletons() {
        return world.state().tables().stream()
                .filter(table -> table.type().schema().role() == Schema.Role.WORLD
                        && table.type().schema().kept()
                        && !table.type().isOfCore());
    }

    private void rememberSingletons() {
        keptSingletons().forEach(table -> table.load(ON_ARRIVAL, table.type().copy(requireNonNull(table.value(0)))));
    }

    private void remember(Arrival arrival, List<Luggage> party) {
        arrival.party = new ArrayList<>();
        for (Luggage luggage : party) {
            Entity holder = luggage.components().isEmpty()
                    ? Entity.NONE
                    : world.state().entities().spawn();
            luggage.copyTo(holder);
            arrival.party.add(new Arrival.Traveller(luggage.kind(), luggage.name(), holder));
        }
        requireNonNull(world.state().table(Arrival.class)).load(0, arrival);
    }

    private void enter(TiledMap level, Entry entry, Arrival arrival, List<Luggage> remembered) {
        Table stowed = world.table(Stowed.class);
        State state = world.state().cleared(entity -> entry.party().contains(entity) || stowed.find(entity) != null);
        world.point(state, level, world.schedule().in(level));
        Spawner spawner = world.spawner();
        spawner.warnOfLevel();
        world.edit(() -> {
            entry.party().forEach(entity -> world.remove(entity, Placed.class));
            spawner.reserve(entry.crossed() ? world.schedule().kinds().controlled() : Set.of());
            spawner.reconcile();
        });
        if (entry.party().isEmpty()) {
            deliver(entry);
        }
        remember(arrival, remembered);
        world.edit(spawner::reconcile);
        if (entry.crossed()) {
            world.edit(() -> world.cast()
                    .controlled()
                    .forEach(entity -> world.emit(new MapCrossed(entity, arrival.dx, arrival.dy))));
        }
        announce(new LevelStarted(entry.entrance(), entry.crossed()));
        if (recalls && new MapMemory(world).recall(level.objects())) {
            world.edit(() -> world.emit(new LevelRevisited()));
        }
        if (recalls) {
            world.edit(() -> world.emit(new LevelReady()));
        }
        world.providers().settle();
    }

    /**
     * Each traveller becomes the level's entity of their kind and name, or else the next of their kind. Most maps of a world have no
     * object for them, a map that has an entrance needs none, and one object will do for a whole party.
     */
    private void deliver(Entry entry) {
        boolean expected = world.atlas().here() != null || !entry.entrance().isEmpty();
        Set<Entity> taken = new HashSet<>();
        for (Luggage luggage : entry.luggage()) {
            boolean welcome = expected || !world.cast().ofKind(luggage.kind()).isEmpty();
            if (welcome && placeFor(luggage, entry, taken).isEmpty()) {
                world.edit(() -> world.spawner().spawnTraveller(luggage.kind(), luggage.name()));
            }
            placeFor(luggage, entry, taken).ifPresent(entity -> {
                taken.add(entity);
                luggage.copyTo(entity);
            });
        }
    }

    private Optional<Entity> placeFor(Luggage luggage, Entry entry, Set<Entity> taken) {
        List<Entity> free = world.cast().ofKind(luggage.kind()).stream()
                .filter(entity -> !taken.contains(entity))
                .toList();
        List<String> expected = entry.luggage().stream()
                .map(Luggage::name)
                .filter(name -> !name.isEmpty())
                .toList();
        Function<Entity, String> name = entity -> world.get(entity, Origin.class).name;
        return Stream.concat(
                        free.stream()
                                .filter(entity -> !luggage.name().isEmpty()
                                        && name.apply(entity).equals(luggage.name())),
                        free.stream().filter(entity -> !expected.contains(name.apply(entity))))
                .findFirst();
    }

    private void announce(LevelStarted event) {
        try {
            world.spawner().onBehalfOf(Placed.LEVEL, () -> world.edit(() -> world.emit(event)));
        } catch (Problem problem) {
            String file = world.level().file().name();
            throw problem.getMessage().startsWith(file) ? problem : problem.at(file);
        }
    }
}
