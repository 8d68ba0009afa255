package dev.hotcart.api;

import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The state of the game: hashed, saved, rewound, and carried through every swap.
 *
 * <p>Code that changes it must be deterministic: use {@link #random}, {@link StrictMath} and {@link #tick}, and never a
 * clock or an order that depends on identity hashes. Do not keep a component or a {@link Store} beyond the call that
 * got it, and do not put one mutable object in two components.
 *
 * <p>Loops are safe from structural change. A new component can be looked up at once, but joins its {@code Store} only
 * when the running system or handler ends; removals and despawns wait for that moment too.
 */
@ProviderType
public interface World {
    int TICKS_PER_SECOND = 60;

    /** The number of ticks completed since the game began. */
    long tick();

    /** The level being played. Before any is loaded it is empty. */
    Level level();

    /** Where the level lies among the maps of its world. */
    Atlas atlas();

    /** Makes an entity with no components. */
    Entity spawn();

    /**
     * Makes an entity of a kind, as if from a point object with default properties. Like the level's own entities, it
     * gets the kind's traits, and sleeps while the kind's bundle is off.
     */
    Entity spawn(String kind, double x, double y);

    /**
     * The same with properties, as a level would give them. A value is text, a number, a boolean, an enum constant or,
     * for an object property, an entity. A property that the kind does not declare, or a wrong value, is a {@link Problem}.
     */
    Entity spawn(String kind, double x, double y, Map<String, ?> properties);

    void despawn(Entity entity);

    boolean exists(Entity entity);

    /** The entity that was reserved for one of the level's objects. It may be gone by now. */
    Entity entityOf(MapObject object);

    /** The entity's name in the level, else its kind, else an empty string. */
    String nameOf(Entity entity);

    /** Gives an entity of some kind another name, by which scripts reach it. */
    void rename(Entity entity, String name);

    /** The entity's kind, or an empty string. It is qualified if the bare name would mean another kind to the asker. */
    String kindOf(Entity entity);

    /** Gives the entity a component, in place of any of the same class, and returns it. */
    <T> T add(Entity entity, T component);

    void remove(Entity entity, Class<?> type);

    /**
     * Gives an entity the components that a table of a settings file names, of any bundle. Each key is a component, and holds the
     * fields to change; the others keep their values or take their defaults. One whose bundle is absent is passed over. A wrong
     * name or value is a {@link Problem} with its file and key.
     */
    void configure(Entity entity, Data components);

    /** The entity's component. It is a fault if there is none. */
    <T> T get(Entity entity, Class<T> type);

    /** The entity's component, or null if it has none or is gone. */
    <T> @Nullable T find(Entity entity, Class<T> type);

    default boolean has(Entity entity, Class<?> type) {
        return find(entity, type) != null;
    }

    /** All components of a class, for loops. */
    <T> Store<T> store(Class<T> type);

    /** The one value of a class that was declared in {@link Scope#WORLD}. */
    <T> T singleton(Class<T> type);

    /** Makes per-entity systems skip the entity for the rest of this tick and that many more, as for hit-stop. */
    void freeze(Entity entity, int ticks);

    boolean isFrozen(Entity entity);

    /**
     * Gives an entity an ability or takes it away, whatever the game has enabled for everybody. That goes along to other levels.
     * The ability's per-entity systems, and its links and handlers for what is {@link Personal}, then follow it. Its other parts
     * run while anybody has it. An unknown ability is a {@link Problem}, so a grant to {@link Entity#NONE} checks a name.
     */
    void grant(Entity entity, String ability, boolean has);

    /** Whether an entity has an ability: its own grant if it has one, else the game's setting. Nobody has an unknown one. */
    boolean can(Entity entity, String ability);

    /** Grants one entity every ability that another has been granted. */
    void shareGrants(Entity from, Entity to);

    /** Delivers an event when the running system ends, after those emitted before it. */
    void emit(Object event);

    /** Delivers an event as the tick begins that is this many, at least one, after the present one. */
    void emit(Object event, int delayTicks);

    /** Passes the state along the chain of its class at once, and returns it. */
    <S> S run(S state);

    /** Today's provider of a service, or its neutral default. Ask each time: do not keep the result. */
    <S> S service(Class<S> type);

    /** Which bundles fill the slots, such as {@code movement}. */
    Providers providers();

    /** How many people the game is for. */
    Seating seating();

    /** What the person in a seat holds, from seat 1 to {@link Seating#MOST_SEATS}. */
    Input input(int seat);

    /** Whether the action is down in the first seat. An actor's rules should read its own controls instead. */
    default boolean held(String action) {
        return input(1).held(action);
    }

    /** Whether the action is down in the first seat, and was up in the tick before. */
    default boolean pressed(String action) {
        return input(1).pressed(action);
    }

    /** All actions that are down in the first seat, by the names that mean them to the asker. */
    default List<String> actions() {
        return input(1).actions();
    }

    /** The next number of the world's seeded sequence, at least 0 and below 1. */
    double random();

    /**
     * Asks to go to another level when this tick ends. If that level cannot be loaded, this one carries on.
     *
     * @param level the path of a map or a world, relative to the current level; a map's {@linkplain Atlas id}; or an empty string
     *     for this level, which with no traveller is a {@link #restart}
     * @param entrance handed to {@link LevelStarted}
     * @param traveller whose {@linkplain Declaration#kept kept} components go to the first entity of its kind there. If
     *     people steer it, all whom they steer come along with their own
     */
    void travel(String level, String entrance, Entity traveller);

    /**
     * Asks to go to another map of the present world when this tick ends. The entities that people steer come along whole, with
     * their ids, and each hears {@link MapCrossed}. If that map cannot be loaded, this one carries on.
     */
    void cross(Atlas.Place map);

    /**
     * Asks to start this level again when this tick ends, exactly as it stood on arrival: with what the traveller
     * brought, the kept singletons and the random numbers of then. Only {@link #tick} runs on.
     */
    void restart();
}
