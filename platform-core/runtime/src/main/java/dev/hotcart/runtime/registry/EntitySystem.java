package dev.hotcart.runtime.registry;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.runtime.data.ClassCopy;
import dev.hotcart.runtime.state.Frozen;
import dev.hotcart.runtime.state.Table;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A system that runs for each awake and unfrozen entity that has one or two components. */
public final class EntitySystem implements Consumer<World> {
    /** After this many entities, a system is worth the millisecond that a loop of its own takes to make. */
    private static final long BUSY = 100_000;

    private static final Loop SHARED = new EntityLoop();

    private final Class<?> first;
    private final @Nullable Class<?> second;
    private final Object body;
    private Loop loop = SHARED;
    private long visits;

    /** What {@link EntityLoop} and its copies have in common. */
    interface Loop {
        void each(World world, Table table, Table frozen, Parts.Each<Object> body);

        void eachPair(World world, Table firsts, Table seconds, Table frozen, Parts.EachPair<Object, Object> body);
    }

    <A> EntitySystem(Class<A> type, Parts.Each<A> body) {
        this.first = type;
        this.second = null;
        this.body = body;
    }

    <A, B> EntitySystem(Class<A> first, Class<B> second, Parts.EachPair<A, B> body) {
        this.first = first;
        this.second = second;
        this.body = body;
    }

    /** The component whose table it goes through. */
    public Class<?> first() {
        return first;
    }

    /** The casts of the components are left to the body's own method, where their classes are constants. */
    @Override
    @SuppressWarnings("unchecked")
    public void accept(World world) {
        Table firsts = table(world, first);
        if (loop == SHARED && (visits += firsts.size()) > BUSY) {
            loop = copyOfTheLoop();
        }
        Table frozen = table(world, Frozen.class);
        if (second == null) {
            loop.each(world, firsts, frozen, (Parts.Each<Object>) body);
        } else {
            loop.eachPair(world, firsts, table(world, second), frozen, (Parts.EachPair<Object, Object>) body);
        }
    }

    /** The same for only the entities that pass a test. */
    @SuppressWarnings("unchecked")
    public <T> void runWhere(World world, BiPredicate<Entity, T> test, T argument) {
        Table firsts = table(world, first);
        for (int i = 0; i < firsts.size(); i++) {
            Entity entity = firsts.entity(i);
            if (world.isFrozen(entity) || !test.test(entity, argument)) {
                continue;
            }
            Object other = second == null ? null : world.find(entity, second);
            if (second == null) {
                ((Parts.Each<Object>) body).run(world, entity, firsts.at(i));
            } else if (other != null) {
                ((Parts.EachPair<Object, Object>) body).run(world, entity, firsts.at(i), other);
            }
        }
    }

    private static Table table(World world, Class<?> type) {
        return (Table) (Store<?>) world.store(type);
    }

    /** The JIT inlines a body only into a loop that calls no others, which makes a light system three times as fast. */
    private static Loop copyOfTheLoop() {
        return (Loop) ClassCopy.of(EntityLoop.class, MethodHandles.lookup(), List.of());
    }
}
