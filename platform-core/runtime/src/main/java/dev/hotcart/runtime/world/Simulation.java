package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.LevelChoices;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the world and changes it as a whole. If a method throws, the world may be half-changed, and the caller must
 * {@link #restore} it.
 */
public final class Simulation {
    private final GameWorld world;

    /** The data that the core itself keeps in every world. */
    public static List<DataType> coreData() {
        return List.of(
                DataType.of(Clock.class, Schema.Role.WORLD, true, List.of()),
                DataType.of(Origin.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Frozen.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Due.class, Schema.Role.COMPONENT, false, List.of()));
    }

    /** An empty world with no level. */
    public Simulation(Library library, Switches switches) {
        TiledMap level = TiledMap.empty();
        world = new GameWorld(State.empty(library.worldData()), level, new Schedule(library, switches, level));
    }

    /** The world as bundles see it. It refuses structural changes, except inside a tick or an {@link #edit}. */
    public World world() {
        return world;
    }

    public State state() {
        return world.state();
    }

    public TiledMap level() {
        return world.level();
    }

    public Schedule schedule() {
        return world.schedule();
    }

    public Stopwatch stopwatch() {
        return world.stopwatch();
    }

    public Caller caller() {
        return world.caller();
    }

    /** Runs one tick. Anything that a bundle throws comes out as a {@link Fault}. */
    public void tick(List<String> actions) {
        world.writable(true);
        try {
            world.runTick(actions);
        } catch (Throwable thrown) {
            throw caller().fault(thrown);
        } finally {
            world.writable(false);
        }
    }

    /** Changes the world between ticks, and delivers the events that result. */
    public void edit(Runnable change) {
        world.writable(true);
        try {
            change.run();
            world.events().settle(world);
        } catch (Throwable thrown) {
            throw caller().problemOrFault(thrown);
        } finally {
            world.writable(false);
        }
    }

    /** Starts a fresh world on a level. */
    public void start(TiledMap level, Switches switches, long seed) {
        Library library = schedule().library();
        world.point(State.empty(library.worldData()), level, new Schedule(library, switches, level));
        world.clock().random = seed;
        populate();
        announce("");
    }

    /** Switches to a state under a schedule. That is all that a swap, a rewind or a load does to the world. */
    public void restore(State state, TiledMap level, Schedule schedule) {
        world.point(state, level, schedule);
        edit(world.spawner()::reconcile);
    }

    /** The same for the present entities, which need no look unless a kind or a trait has come or gone. */
    public void carryOn(State state, Schedule schedule) {
        if (schedule.hasTheCastOf(schedule())) {
            world.point(state, level(), schedule);
        } else {
            restore(state, level(), schedule);
        }
    }

    /** The journey that the latest tick or edit asked for, ready to be made, or null. It is handed out once. */
    public @Nullable Runnable takeJourney() {
        GameWorld.Journey journey = world.takeJourney();
        return journey == null ? null : () -> travel(journey);
    }

    private void travel(GameWorld.Journey journey) {
        TiledMap level = journey.level().isEmpty()
                ? level()
                : TiledMap.read(level().file().sibling(journey.level()));
        travel(level, journey.entrance(), journey.traveller(), Set.of());
    }

    /** Goes to a level with a traveller, who brings its kept components and those that are named here. */
    public void travel(TiledMap level, String entrance, Entity entity, Set<String> alsoKept) {
        Schedule schedule = new Schedule(schedule().library(), schedule().switches(), level);
        Origin traveller = world.find(entity, Origin.class);
        Map<Table, Object> luggage = new LinkedHashMap<>();
        for (Table table : state().tables()) {
            Schema schema = table.type().schema();
            Object value = table.find(entity);
            boolean kept = schema.kept() || alsoKept.contains(table.type().name());
            if (value != null && kept && schema.role() == Schema.Role.COMPONENT) {
                luggage.put(table, value);
            }
        }
        world.point(state().cleared(), level, schedule);
        populate();
        if (traveller != null) {
            firstOfKind(traveller.kind)
                    .ifPresent(arrival -> luggage.forEach((table, value) -> table.load(arrival.index(), value)));
        }
        announce(entrance);
    }

    private void populate() {
        Spawner spawner = world.spawner();
        level().warnings().forEach(spawner::warn);
        new LevelChoices(schedule().library(), level())
                .warnings()
                .forEach(warning -> spawner.warn(level().file().name() + ": " + warning));
        spawner.warnOfUnknownKinds();
        edit(() -> {
            spawner.reserve();
            spawner.reconcile();
        });
    }

    private void announce(String entrance) {
        try {
            edit(() -> world.emit(new LevelStarted(entrance)));
        } catch (Problem problem) {
            String file = level().file().name();
            throw problem.getMessage().startsWith(file) ? problem : problem.at(file);
        }
    }

    private Optional<Entity> firstOfKind(String kind) {
        return entities(origin -> origin.kind.equals(kind)).stream().findFirst();
    }

    /** The entities of a name or, if there are none, those of that kind: first the ones that have no name. */
    public List<Entity> named(String name) {
        String kind = KindDefinition.key(name);
        Stream<Predicate<Origin>> tests = Stream.of(
                origin -> origin.name.equals(name),
                origin -> origin.name.isEmpty() && origin.kind.equals(kind),
                origin -> origin.kind.equals(kind));
        return name.isEmpty()
                ? List.of()
                : tests.map(this::entities)
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of());
    }

    /** The names by which scripts can reach entities. */
    public Set<String> names() {
        return entities(origin -> true).stream()
                .map(world::nameOf)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    private List<Entity> entities(Predicate<Origin> test) {
        Table origins = world.table(Origin.class);
        List<Entity> found = new ArrayList<>();
        for (int index = origins.next(0); index >= 0; index = origins.next(index + 1)) {
            if (test.test((Origin) requireNonNull(origins.value(index)))) {
                found.add(state().entities().at(index));
            }
        }
        return found;
    }

    /** The events that the view has yet to hear of. The caller empties the list. */
    public List<Object> watched() {
        return world.events().watched();
    }

    public List<String> takeWarnings() {
        return world.spawner().takeWarnings();
    }

    /** The link that gave a chain's latest answer, or null if all passed on. */
    public @Nullable Part answered(Part.Place place) {
        Chain chain = world.chain(place.key());
        return chain == null ? null : chain.answered();
    }
}
