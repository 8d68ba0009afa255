package dev.hotcart.api;

import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.level.Kind;
import dev.hotcart.api.level.KindFiles;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Spawn;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Collects what a bundle adds to the game. It may be used only inside {@link Cartridge#register}.
 *
 * <p>Data is a class with a no-argument constructor, or a record, declared by the bundle that contains it. Its fields
 * are primitives, strings, enums, entities, and arrays, lists, maps or nested final classes of those; {@code transient}
 * fields are not kept. It goes by its class's simple name with a small first letter, unless {@link Named} gives another.
 *
 * <p>The names of data, kinds, aliases, commands, abilities, actions and assets belong to the bundle that declares them, and
 * {@code alice:stamina} is always alice's. A bare name means the asker's own, else the game's, else the shipped one, else that
 * of the only running add-on that has it.
 */
@ProviderType
public interface Registry extends Parts {
    /** Declares data that entities can have. */
    Declaration component(Class<?> type);

    /** Declares data of which there is exactly one, made by its constructor. */
    Declaration singleton(Class<?> type, Scope scope);

    /** Declares an event as data, so that it can be emitted with a delay and wait in the world. */
    Declaration event(Class<?> type);

    /**
     * Checks a component or singleton that a person has changed, with {@code set} or in their profile. Throw a {@link
     * Problem} to refuse the value. The data may be another bundle's.
     */
    <T> void check(Class<T> type, BiConsumer<World, T> check);

    /**
     * Returns a named group of parts that {@code game.toml} and scripts can switch off or reorder. Providers of one slot
     * may use the same name.
     */
    Parts ability(String name);

    /** An ability that nobody has until it is {@linkplain World#grant granted} to them, or the game enables it for all. */
    Parts optionalAbility(String name);

    /** Declares a service that others may provide, with the answer to give while nobody does. */
    <S> void service(Class<S> type, S neutral);

    /**
     * Provides a service for as long as this bundle runs. The game's provider beats an add-on's, and an add-on's beats the
     * shipped one. Between two add-ons, {@code [providers]} in {@code game.toml} chooses. See {@link World#service}.
     */
    <S> void provide(Class<S> type, S service);

    /**
     * Puts a service in front of whichever provider is chosen, or of the neutral one. The wrapper is called again whenever
     * that may have changed. Wrappers stack, with the game's outermost.
     *
     * <pre>{@code
     * registry.wrap(Climate.class, inner -> (x, y) -> 2 * inner.windAt(x, y));
     * }</pre>
     */
    <S> void wrap(Class<S> type, UnaryOperator<S> wrapper);

    /** Makes this bundle wait, saying why, until some running bundle provides the service. */
    void require(Class<?> service);

    /** Makes this bundle wait, saying why, until a bundle of this name runs or a slot of this name is filled. */
    void require(String bundleOrSlot);

    /** Declares a slot, and which provider fills it unless the game chooses another. */
    void slot(String name, String defaultProvider);

    /** Makes this bundle a provider of a slot: it runs only while it is the chosen one. */
    void fill(String slot);

    /** Turns Tiled objects of this class, in any letter case, into entities. */
    Kind kind(String name, BiConsumer<World, Spawn> spawner);

    /**
     * Adds a step to another bundle's kind, with properties of its own. It runs once for each entity, after the spawner, and
     * also for those of the level's objects that were spawned before this bundle came.
     */
    Kind extend(String kind, BiConsumer<World, Spawn> extension);

    /**
     * Makes each {@code NAME.toml} in a folder of the assets the kind NAME. The kind belongs to the game or the bundle that has
     * the file, and runs while that and this bundle both do. A bundle's file that is named like one of its own kinds extends it.
     */
    void kinds(String folder, KindFiles reader);

    /**
     * Gives a component, as its constructor makes it, to every present and future entity of a kind. The kind may be
     * another bundle's. An entity gets it once, and not if it has one already.
     */
    void trait(String kind, Class<?> component);

    /** A trait whose component is made for each entity. */
    <T> void trait(String kind, Class<T> component, BiFunction<World, Entity, T> maker);

    /** Declares the setting {@code bundle.name}. Read the result each time it is needed: it changes live. */
    DoubleSupplier tunable(String name, double initial, double min, double max, String description);

    /** Declares a whole-number setting. */
    IntSupplier tunable(String name, int initial, int min, int max, String description);

    /** Declares an on-or-off setting. */
    BooleanSupplier tunable(String name, boolean initial, String description);

    /** Lets scripts write {@code ENTITY.name} for a component's field. */
    void alias(String name, Class<?> component, String field);

    /**
     * Lets scripts read {@code ENTITY.name} as a computed number, string, boolean or enum. The reader returns null for
     * an entity that has no such value.
     */
    void alias(String name, BiFunction<World, Entity, @Nullable Object> reader);

    /** Declares an action, with the buttons that it has unless the game or the player binds others. */
    void action(String name, Button... buttons);

    /** Gives one of the bundle's actions keys for the second seat, for when two people share the keyboard. The first seat loses them. */
    void secondKeys(String action, Button... keys);

    /** Declares an axis that follows a stick, a trigger or the pointer of each seat. It cannot have an action's name. */
    default void axis(String name, Axis source) {
        axis(name, source, "", "");
    }

    /**
     * Declares an axis that also holds an action down on each side of its rest, or none for an empty string. It does so from half
     * tilt, and at any tilt while no such axis is pushed further.
     */
    void axis(String name, Axis source, String negative, String positive);

    /**
     * Adds a script command that leaves the world as it is.
     *
     * @param usage the command's name and arguments, as in {@code sound NAME [CHANNEL]}; it fixes how many are accepted
     */
    void command(String usage, BiConsumer<View, Call> command);

    /** Adds a script command that changes the world. History keeps it, and replays and recordings run it again. */
    void edit(String usage, BiConsumer<World, Call> command);

    /** Returns a cache of values made from assets. It is emptied when the assets change. */
    <T> Resource<T> resource(BiFunction<Assets, String, T> loader);

    /** The same, given every name that there are files for, so that {@code check} and {@code export} can try them. */
    <T> Resource<T> resource(BiFunction<Assets, String, T> loader, Function<Assets, List<String>> names);

    /** The same for values that {@linkplain #want want} parts of other assets, as a weapon names its sheet and tags. */
    <T> Resource<T> resource(
            BiFunction<Assets, String, T> loader, Function<Assets, List<String>> names, Function<T, List<Want>> wants);

    /** Says which parts of an asset this bundle uses, so that {@code check} can name those that a game's own lacks. */
    void want(Want want);

    /**
     * Adds to what {@code check} looks at in each level. The bundle that reads a kind of asset holds it against the wants
     * here. It is also called with no level, for a game that has none. It must change nothing.
     */
    void review(BiConsumer<World, Review> reviewer);

    /** Returns a cache of one value that is derived from the current level alone. */
    <T> Function<World, T> perLevel(Function<Level, T> deriver);
}
