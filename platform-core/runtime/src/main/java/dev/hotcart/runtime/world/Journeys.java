package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts levels: afresh, on arrival from another, and again as they stood on arrival. */
final class Journeys {
    /** A kept singleton's table has the value of now in its first row, and that of the arrival in this one. */
    private static final int ON_ARRIVAL = 1;

    private final GameWorld world;

    /** A traveller's kind, and the components that go to the first entity of that kind. */
    private record Luggage(String kind, Map<Table, Object> components) {
        static final Luggage NONE = new Luggage("", Map.of());

        void copyTo(Entity entity) {
            components.forEach(
                    (table, value) -> table.load(entity.index(), table.type().copy(value)));
        }
    }

    Journeys(GameWorld world) {
        this.world = world;
    }

    void start(TiledMap level, Switches switches, long seed) {
        Library library = world.schedule().library();
        world.point(State.empty(library.worldData()), level, new Schedule(library, switches, level));
        world.clock().random = seed;
        travel(level, "", Entity.NONE);
    }

    void travel(TiledMap level, String entrance, Entity traveller) {
        Luggage luggage = pack(traveller, Set.of());
        rememberSingletons();
        enter(level, luggage, entrance, now(entrance), luggage);
    }

    /** Starts a level as this one stood on arrival. It may be a newer version of this one. */
    void restart(TiledMap level, String entrance) {
        Arrival arrival = world.singleton(Arrival.class);
        Luggage luggage = brought(arrival);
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
        enter(level, luggage, entrance.isEmpty() ? arrival.entrance : entrance, arrival, luggage);
    }

    /** Starts a new version of the level around an entity. A restart still goes back to the arrival. */
    void reload(TiledMap level, Entity traveller, Set<String> alsoKept) {
        Arrival arrival = world.singleton(Arrival.class);
        enter(level, pack(traveller, alsoKept), "", arrival, brought(arrival));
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
        return arrival;
    }

    private Luggage pack(Entity traveller, Set<String> alsoKept) {
        Origin origin = world.find(traveller, Origin.class);
        return origin == null
                ? Luggage.NONE
                : pack(
                        origin.kind,
                        traveller,
                        table -> table.type().schema().kept()
                                || alsoKept.contains(table.type().name()));
    }

    private Luggage brought(Arrival arrival) {
        return pack(arrival.kind, arrival.luggage, table -> true);
    }

    private Luggage pack(String kind, Entity entity, Predicate<Table> wanted) {
        Map<Table, Object> components = new LinkedHashMap<>();
        for (Table table : world.state().componentsOf(entity)) {
            if (wanted.test(table)) {
                components.put(table, requireNonNull(table.find(entity)));
            }
        }
        return new Luggage(kind, components);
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

    private void remember(Arrival arrival, Luggage luggage) {
        arrival.kind = luggage.kind();
        arrival.luggage = luggage.components().isEmpty()
                ? Entity.NONE
                : world.state().entities().spawn();
        luggage.copyTo(arrival.luggage);
        requireNonNull(world.state().table(Arrival.class)).load(0, arrival);
    }

    private void enter(TiledMap level, Luggage carried, String entrance, Arrival arrival, Luggage remembered) {
        Schedule schedule =
                new Schedule(world.schedule().library(), world.schedule().switches(), level);
        world.point(world.state().cleared(), level, schedule);
        Spawner spawner = world.spawner();
        spawner.warnOfLevel();
        world.edit(() -> {
            spawner.reserve();
            spawner.reconcile();
        });
        world.cast().ofKind(carried.kind()).stream().findFirst().ifPresent(carried::copyTo);
        remember(arrival, remembered);
        world.edit(spawner::reconcile);
        announce(entrance);
    }

    private void announce(String entrance) {
        try {
            world.spawner().onBehalfOf(Placed.LEVEL, () -> world.edit(() -> world.emit(new LevelStarted(entrance))));
        } catch (Problem problem) {
            String file = world.level().file().name();
            throw problem.getMessage().startsWith(file) ? problem : problem.at(file);
        }
    }
}
