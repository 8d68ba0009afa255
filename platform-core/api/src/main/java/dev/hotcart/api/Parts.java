package dev.hotcart.api;

import dev.hotcart.api.host.Canvas;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Where behaviour is registered: a whole bundle, or one {@linkplain Registry#ability ability} of it.
 *
 * <p>A part's name is unique among its bundle's parts of that phase, chain or event. Logs and {@link Order} know it as {@code bundle.name}.
 */
@ProviderType
public interface Parts {
    /** Runs once a tick. */
    Order system(String name, Phase phase, Consumer<World> system);

    /** Runs once a tick for each entity that has the component and is not frozen, in the order of their ids. */
    <A> Order system(String name, Phase phase, Class<A> type, Each<A> system);

    /** Runs once a tick for each entity that has both components and is not frozen. Name the rarer one first. */
    <A, B> Order system(String name, Phase phase, Class<A> first, Class<B> second, EachPair<A, B> system);

    /** The same for three components. */
    <A, B, C> Order system(
            String name, Phase phase, Class<A> first, Class<B> second, Class<C> third, EachTriple<A, B, C> system);

    /** The same for four components. */
    <A, B, C, D> Order system(
            String name,
            Phase phase,
            Class<A> first,
            Class<B> second,
            Class<C> third,
            Class<D> fourth,
            EachQuad<A, B, C, D> system);

    /** The same for any number of components, which the system reads with {@link World#get}. */
    Order system(String name, Phase phase, List<Class<?>> types, BiConsumer<World, Entity> system);

    /** Adds a link to the chain whose state is of this class. See {@link World#run}. */
    <S> Order link(String name, Class<S> chain, Link<S> link);

    /** Handles events of this class, after the system that emitted them. See {@link World#emit}. */
    <E> Order on(String name, Class<E> event, BiConsumer<World, E> handler);

    /** Tells the view of a world event once its tick has completed. Undone and replayed ticks tell nothing. */
    <E> Order watch(String name, Class<E> event, BiConsumer<View, E> watcher);

    /** Runs 60 times a second, after the world's tick, and also while the world is paused. */
    Order view(String name, Consumer<View> system);

    /** Runs for each displayed frame, and never in a headless game. It must change nothing. */
    Order draw(String name, BiConsumer<View, Canvas> system);

    /** A system's work on one entity. */
    @FunctionalInterface
    interface Each<A> {
        void run(World world, Entity entity, A component);
    }

    /** A system's work on one entity that has two components. */
    @FunctionalInterface
    interface EachPair<A, B> {
        void run(World world, Entity entity, A first, B second);
    }

    /** A system's work on one entity that has three components. */
    @FunctionalInterface
    interface EachTriple<A, B, C> {
        void run(World world, Entity entity, A first, B second, C third);
    }

    /** A system's work on one entity that has four components. */
    @FunctionalInterface
    interface EachQuad<A, B, C, D> {
        void run(World world, Entity entity, A first, B second, C third, D fourth);
    }
}
