package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Input;
import dev.hotcart.api.Seating;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.BadValue;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@link World} that bundles see. One object serves the whole game, whatever state it is pointed at. */
final class GameWorld implements World {
    private final Caller caller;
    private final Events events = new Events();
    private final Stopwatch stopwatch = new Stopwatch();
    private final Spawner spawner = new Spawner(this);
    private final Seats seats = new Seats(this);
    private final Seating seating;
    private final Cast cast = new Cast(this);
    private final Gates gates = new Gates(this);
    private final GameProviders providers = new GameProviders(this);
    private final GameAtlas atlas;
    private final Chains chains = new Chains(this);

    private State state;
    private TiledMap level;
    private Schedule schedule;
    private Clock clock;

    private boolean writable;

    /** Whether bad values are faults. In a copy they are only what a question is about. */
    private final boolean strict;

    /** The change of level that has been asked for. */
    private @Nullable Consumer<Journeys> journey;

    GameWorld(
            State state,
            TiledMap level,
            Schedule schedule,
            Caller caller,
            MapFiles files,
            Seating seating,
            boolean strict) {
        this.seating = seating;
        this.atlas = new GameAtlas(this, files);
        this.strict = strict;
        this.caller = caller;
        point(state, level, schedule);
    }

    /** Switches to a state, a level and a schedule at once, and forgets whatever a broken tick left waiting. */
    void point(State newState, TiledMap newLevel, Schedule basis) {
        Schedule newSchedule = basis.choosing(GameProviders.chosenIn(newState), newLevel);
        chains.follow(newState, newSchedule);
        state = newState;
        level = newLevel;
        schedule = newSchedule;
        clock = requireNonNull(newState.singleton(Clock.class));

        journey = null;
        providers.forgetWish();
        events.clear();
        spawner.forgetEntities();
        seats.take(clock.actions);
        seats.age();
        takeEffect();
    }

    /** Makes tunables, assets and names those of this world's schedule, as they must be while it runs. */
    void takeEffect() {
        schedule.takeEffect();
        caller.follow(schedule);
    }

    /** A copy that shares no value with this one, in which only some entities have their components. */
    GameWorld copy(Predicate<Entity> whole) {
        return new GameWorld(state.copy(whole), level, schedule, caller, atlas.files(), seating, false);
    }

    State state() {
        return state;
    }

    Schedule schedule() {
        return schedule;
    }

    Caller caller() {
        return caller;
    }

    Events events() {
        return events;
    }

    Spawner spawner() {
        return spawner;
    }

    Stopwatch stopwatch() {
        return stopwatch;
    }

    Clock clock() {
        return clock;
    }

    @Nullable
    Chain chain(Object type) {
        return chains.find(type);
    }

    Gates gates() {
        return gates;
    }

    Cast cast() {
        return cast;
    }

    /** Changes the world between ticks, and delivers the events that result. */
    void edit(Runnable change) {
        writable = true;
        try {
            change.run();
            events.settle(this);
        } catch (Throwable thrown) {
            throw caller.problemOrFault(thrown);
        } finally {
            writable = false;
        }
    }

    boolean hasJourney() {
        return journey != null;
    }

    @Nullable
    Consumer<Journeys> takeJourney() {
        Consumer<Journeys> taken = journey;
        journey = null;
        return taken;
    }

    /** Runs every system once. */
    void runTick(List<String> actions) {
        writable = true;
        try {
            runSystems(actions);
        } catch (Throwable thrown) {
            throw caller.fault(thrown);
        } finally {
            writable = false;
        }
    }

    private void runSystems(List<String> actions) {
        clock.actions = actions;
        seats.take(actions);
        events.deliverDue(this);
        boolean timed = stopwatch.beginTick();
        for (Part system : schedule.systems()) {
            long start = timed ? System.nanoTime() : 0;
            if (gates.hasWork(system)) {
                Author outer = caller.enter(system);
                gates.run(system);
                verifyAfter(system, false);
                caller.leave(outer);
            }
            events.settle(this);
            if (timed) {
                stopwatch.add(system, System.nanoTime() - start);
            }
        }
        clock.tick++;
        seats.age();
        thaw();
    }

    /** Looks at once at what a stranger's part has left, since later parts may turn a bad value into a good-looking one. */
    void verifyAfter(Part part, boolean everywhere) {
        if (!part.author().bundle().isShipped()) {
            verify(everywhere);
        }
    }

    void verify(boolean everywhere) {
        refuse(strict ? state.firstBadValue(everywhere) : null);
    }

    void verify(Author maker, Entity entity) {
        refuse(strict && !maker.bundle().isShipped() ? state.firstBadValue(entity) : null);
    }

    private void refuse(@Nullable BadValue bad) {
        if (bad != null) {
            throw BadState.of(bad, this);
        }
    }

    private void thaw() {
        Table frozen = table(Frozen.class);
        for (int index = frozen.next(0); index >= 0; index = frozen.next(index + 1)) {
            if (((Frozen) requireNonNull(frozen.value(index))).until <= clock.tick) {
                state.remove(frozen, state.entities().at(index));
            }
        }
        state.flush();
    }

    Table table(Class<?> type) {
        Table table = state.components(type);
        if (table == null) {
            String name = type.getSimpleName();
            throw new IllegalArgumentException(
                    name + " is not a component; declare it with registry.component(" + name + ".class)");
        }
        return table;
    }

    void checkWritable() {
        if (!writable) {
            throw new IllegalStateException(
                    "only systems, handlers and edits may change the world; from the view, use View.request");
        }
    }

    @Override
    public long tick() {
        return clock.tick;
    }

    @Override
    public TiledMap level() {
        return level;
    }

    @Override
    public GameAtlas atlas() {
        return atlas;
    }

    @Override
    public Entity spawn() {
        checkWritable();
        Entity entity = state.entities().spawn();
        spawner.noteBirth(entity);
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.spawned();
        }
        return entity;
    }

    @Override
    public Entity spawn(String kind, double x, double y) {
        return spawn(kind, x, y, Map.of());
    }

    @Override
    public Entity spawn(String kind, double x, double y, Map<String, ?> properties) {
        return spawner.spawnLoose(kind, x, y, properties);
    }

    @Override
    public void despawn(Entity entity) {
        checkWritable();
        state.despawn(requireNonNull(entity));
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.removing(entity, null);
        }
    }

    @Override
    public boolean exists(Entity entity) {
        return state.entities().exists(entity);
    }

    @Override
    public Entity entityOf(MapObject object) {
        return spawner.entityOf(object);
    }

    @Override
    public String nameOf(Entity entity) {
        Origin origin = find(entity, Origin.class);
        return origin == null || origin.name.isEmpty() ? kindOf(entity) : origin.name;
    }

    @Override
    public void rename(Entity entity, String name) {
        checkWritable();
        get(entity, Origin.class).name = name.strip();
    }

    @Override
    public String kindOf(Entity entity) {
        Origin origin = find(entity, Origin.class);
        return origin == null ? "" : schedule.kinds().nameOf(origin.kind, caller.asker());
    }

    @Override
    public <T> T add(Entity entity, T component) {
        checkWritable();
        if (!exists(entity)) {
            throw new IllegalArgumentException(
                    "cannot add " + component.getClass().getSimpleName() + " to " + entity + ", which does not exist");
        }
        state.add(table(component.getClass()), entity, component);
        return component;
    }

    @Override
    public void remove(Entity entity, Class<?> type) {
        checkWritable();
        state.remove(table(type), entity);
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.removing(entity, type);
        }
    }

    @Override
    public void configure(Entity entity, Data components) {
        new Configuration(this).apply(entity, components);
    }

    @Override
    public <T> T get(Entity entity, Class<T> type) {
        T component = find(entity, type);
        if (component == null) {
            String which = (nameOf(entity) + " " + entity).strip() + (exists(entity) ? "" : " does not exist, so it");
            throw new IllegalArgumentException(
                    which + " has no " + type.getSimpleName() + "; use find where it may be absent");
        }
        return component;
    }

    @Override
    public <T> @Nullable T find(Entity entity, Class<T> type) {
        return store(type).find(entity);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> Store<T> store(Class<T> type) {
        return (Store<T>) table(type);
    }

    @Override
    public <T> T singleton(Class<T> type) {
        T value = state.singleton(type);
        if (value == null) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is not a singleton of Scope.WORLD, the only scope that the world reads");
        }
        return value;
    }

    @Override
    public void freeze(Entity entity, int ticks) {
        Frozen frozen = find(entity, Frozen.class);
        frozen = add(entity, frozen == null ? new Frozen() : frozen);
        frozen.until = Math.max(frozen.until, clock.tick + 1 + ticks);
    }

    @Override
    public boolean isFrozen(Entity entity) {
        return has(entity, Frozen.class);
    }

    @Override
    public void grant(Entity entity, String ability, boolean has) {
        gates.grant(entity, ability, has);
    }

    @Override
    public void shareGrants(Entity from, Entity to) {
        gates.share(from, to);
    }

    @Override
    public boolean can(Entity entity, String ability) {
        return gates.can(entity, ability);
    }

    @Override
    public void emit(Object event) {
        checkWritable();
        events.emit(requireNonNull(event));
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.emitted(event);
        }
    }

    @Override
    public void emit(Object event, int delayTicks) {
        events.delay(this, event, delayTicks);
    }

    @Override
    public <S> S run(S value) {
        chains.run(value);
        return value;
    }

    @Override
    public <S> S service(Class<S> type) {
        S service = schedule.services().get(type);
        if (service == null) {
            String name = type.getSimpleName();
            throw new IllegalStateException("no running bundle provides " + name + "; call registry.require(" + name
                    + ".class) to wait for one");
        }
        return service;
    }

    @Override
    public GameProviders providers() {
        return providers;
    }

    @Override
    public Seating seating() {
        return seating;
    }

    @Override
    public Input input(int seat) {
        return seats.of(seat);
    }

    @Override
    public double random() {
        checkWritable();
        return clock.nextRandom();
    }

    @Override
    public void travel(String to, String entrance, Entity traveller) {
        requireNonNull(entrance);
        boolean again = to.isEmpty() && traveller.equals(Entity.NONE);
        requireNonNull(traveller);
        setOut(
                again
                        ? journeys -> journeys.restart(level, entrance)
                        : journeys -> journeys.travel(atlas.destination(to, entrance), entrance, traveller));
    }

    @Override
    public void cross(Atlas.Place map) {
        requireNonNull(map);
        setOut(journeys -> journeys.cross(map));
    }

    private void setOut(Consumer<Journeys> next) {
        checkWritable();
        journey = next;
        Tracer tracer = caller.tracer();
        if (tracer != null) {
            tracer.travelling();
        }
    }

    @Override
    public void restart() {
        travel("", "", Entity.NONE);
    }
}
