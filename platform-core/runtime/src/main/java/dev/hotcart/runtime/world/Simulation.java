package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelPatched;
import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Seating;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
                DataType.of(Arrival.class, Schema.Role.WORLD, false, List.of()),
                DataType.of(Travels.class, Schema.Role.WORLD, true, List.of()),
                DataType.of(Choices.class, Schema.Role.WORLD, true, List.of()),
                DataType.of(Stowed.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Grants.class, Schema.Role.COMPONENT, true, List.of()),
                DataType.of(Origin.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Placed.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Frozen.class, Schema.Role.COMPONENT, false, List.of()),
                DataType.of(Due.class, Schema.Role.COMPONENT, false, List.of()));
    }

    /** An empty world with no level. */
    public Simulation(Library library, Switches switches, Stint stint, Seating seating) {
        TiledMap level = TiledMap.empty();
        world = new GameWorld(
                State.empty(library.worldData()),
                level,
                new Schedule(library, switches, level),
                new Caller(stint),
                new MapFiles(),
                seating,
                true);
    }

    private Simulation(GameWorld world) {
        this.world = world;
    }

    /** Another world, made from a snapshot. It takes over tunables and assets, so call {@link #takeEffect} when it has served. */
    public Simulation copy(Snapshot snapshot, TiledMap level, Schedule schedule) {
        State state = new Migration(schedule.library().worldData()).restore(snapshot);
        Simulation copy = new Simulation(
                new GameWorld(state, level, schedule, caller(), world.atlas().files(), world.seating(), false));
        copy.restore(state, level, schedule);
        return copy;
    }

    /** Makes tunables, assets and names those of this world's schedule. */
    public void takeEffect() {
        world.takeEffect();
    }

    /**
     * Throws a {@link Fault} for a value that its field does not allow.
     *
     * @param everywhere false to look only at the few tables that have {@code Finite} fields, unless the level is about to end
     */
    public void verify(boolean everywhere) {
        try {
            world.verify(everywhere || world.hasJourney() || world.providers().hasWish());
        } catch (BadState bad) {
            refuse(bad);
        }
    }

    /** Throws a {@link Fault} for a bad state, unless no bundle has run that could have made it. */
    public void refuse(BadState bad) {
        if (caller().fault(bad) instanceof Fault fault) {
            throw fault;
        }
        bad.waive();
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

    /** Whether a part of the view runs for an argument, which depends on who has its ability. */
    public boolean admits(Part part, Object argument) {
        return world.gates().admits(schedule().abilityOf(part), argument);
    }

    /** The input of the latest tick, or of the one that is running. */
    public List<String> input() {
        return world.clock().actions;
    }

    /** Runs one tick. Anything that a bundle throws comes out as a {@link Fault}. */
    public void tick(List<String> actions) {
        world.runTick(actions);
    }

    /** Changes the world between ticks, and delivers the events that result. */
    public void edit(Runnable change) {
        world.edit(change);
    }

    /** Has the running bundles check a value that a person has given. A refusal is a {@link Problem}. */
    public void check(Object value) {
        new Configuration(world).checked(value);
    }

    /** Spawns each kind that a file describes in a copy of the world, and returns the causes of those that are refused. */
    public List<String> tryFiledKinds() {
        List<String> causes = new ArrayList<>();
        for (String kind : schedule().kinds().filed()) {
            GameWorld copy = world.copy(entity -> true);
            try {
                copy.edit(() -> copy.spawn(kind, 0, 0));
            } catch (Problem problem) {
                causes.add(String.valueOf(problem.getMessage()));
            }
        }
        return causes;
    }

    /** Starts a fresh world on a map or in a Tiled world. */
    public void start(Asset level, Switches switches, long seed) {
        new Journeys(world).start(level, switches, seed);
        prepareToCross();
    }

    /** Leaving a map for the first time loads much code, so that is rehearsed on a copy while nobody is playing yet. */
    private void prepareToCross() {
        world.atlas().readAhead();
        if (world.atlas().here() != null) {
            new MapMemory(world.copy(entity -> true)).store();
        }
    }

    /** Has the next {@link #start} use a map that is being read already, if it is the right one. */
    public void expect(EarlyMap first) {
        world.atlas().files().expectFirst(first);
    }

    /** From now on, also reads ahead the maps that a level's objects name, as an exit does. */
    public void anticipate() {
        world.atlas().anticipate();
    }

    /** Has Tiled worlds and the neighbouring maps read again, since their files may have changed. */
    public void rereadMaps() {
        world.atlas().forget();
        prepareToCross();
    }

    /** The present Tiled world's file. */
    public Optional<Asset> worldFile() {
        return Optional.ofNullable(world.atlas().layout())
                .map(layout -> layout.world().file());
    }

    /** The level's file name without its ending. */
    public String levelName() {
        return MapIds.nameOf(level().file().name());
    }

    /** Switches to a state under a schedule. That is all that a swap, a rewind or a load does to the world. */
    public void restore(State state, TiledMap level, Schedule schedule) {
        world.point(state, level, schedule);
        List<MapObject> late = new ArrayList<>();
        edit(() -> late.addAll(world.spawner().reconcile()));
        if (!late.isEmpty() && new MapMemory(world).recall(late)) {
            edit(() -> world.emit(new LevelRevisited()));
        }
        world.providers().settle();
    }

    /** Goes back to a snapshot: in place if the code is as it was, and else by migrating it. */
    public void restore(Snapshot snapshot, TiledMap level, Schedule schedule) {
        List<DataType> types = schedule.library().worldData();
        restore(state().restore(snapshot, types) ? state() : new Migration(types).restore(snapshot), level, schedule);
    }

    /**
     * Switches to a state that was saved in an earlier version of its level.
     *
     * @param pristine that version as it started
     */
    public void restorePatched(State state, State pristine, TiledMap level, Schedule schedule) {
        world.point(state, level, schedule);
        long then = requireNonNull(pristine.singleton(Clock.class)).tick;
        State edited = Journeys.restarted(world, true).state();
        LevelPatch patch = new LevelPatch(
                world,
                pristine,
                edited,
                then == world.tick()
                        ? edited
                        : Journeys.restarted(world, true, then).state());
        GameWorld standIn = Journeys.restarted(world, true);
        edit(() -> patch.apply(standIn));
        restore(state, level, schedule);
        edit(() -> world.emit(new LevelPatched()));
        world.providers().settle();
    }

    /** The level as a restart would make it. The world itself does not change. */
    public Snapshot pristine() {
        return Snapshot.of(Journeys.restarted(world, true).state());
    }

    /** A value that stays equal for as long as {@link #pristine} would give the same, but for the tick and the entities' ids. */
    public Object visit() {
        return List.of(
                world.singleton(Arrival.class),
                level(),
                schedule().library().digests(),
                schedule().switches(),
                schedule().library().shelf().edits());
    }

    /** Switches to the present entities under a schedule. They need no look unless a kind or a trait has come or gone. */
    public void carryOn(State state, Schedule basis) {
        Schedule schedule = basis.choosing(GameProviders.chosenIn(state), level());
        if (schedule.hasTheCastOf(schedule())) {
            world.point(state, level(), schedule);
        } else {
            restore(state, level(), schedule);
        }
    }

    /** Drops what play has chosen for a slot, and returns whether there was such a choice. */
    public boolean unchoose(String slot) {
        edit(() -> world.providers().restore(world.providers().without(slot::equals)));
        boolean wasChosen = world.providers().hasWish();
        world.providers().settle();
        return wasChosen;
    }

    /** Whether the latest tick or edit asked for another level. */
    public boolean isLeaving() {
        return world.hasJourney();
    }

    /** The change of level or of providers that the latest tick or edit asked for, ready to be made, or null. It is handed out once. */
    public @Nullable Runnable takeJourney() {
        Consumer<Journeys> journey = world.takeJourney();
        if (journey == null && !world.providers().hasWish()) {
            return null;
        }
        List<String> chosen = world.providers().chosen();
        world.providers().forgetWish();
        return () -> {
            edit(() -> world.providers().restore(chosen));
            world.providers().settle();
            if (journey != null) {
                journey.accept(new Journeys(world));
                world.atlas().readAhead();
            }
        };
    }

    /** Starts a new version of the level around an entity, which keeps its kept components and those that are named here. */
    public void reload(TiledMap level, Entity entity, Set<String> alsoKept) {
        new Journeys(world).reload(level, entity, alsoKept);
    }

    /** Makes a restart come back to what the player carries now, for a world that does not know its arrival. */
    public void arriveHere() {
        new Journeys(world).arriveHere(steered());
    }

    /** The first entity that a person steers, or {@link Entity#NONE}. */
    public Entity steered() {
        return world.cast().controlled().stream().findFirst().orElse(Entity.NONE);
    }

    /** The entities of a name or, if there are none, those of that kind: first the ones that have no name. */
    public List<Entity> named(String name, String asker) {
        return world.cast().named(name, asker);
    }

    /** The one entity of a name. None, or more than one, is a {@link Problem}. */
    public Entity entity(String name, String asker) {
        return world.cast().one(name, asker);
    }

    /** The names by which scripts can reach entities. */
    public Set<String> names() {
        return world.cast().names();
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
