package dev.hotcart.api;

import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The components of one class, in the order of their entities' ids. Entities that sleep, because their kind's bundle
 * is off, are not counted.
 *
 * <pre>{@code
 * for (Body body : world.store(Body.class)) {
 *     body.x += 1;
 * }
 * world.store(Body.class).forEach((entity, body) -> world.emit(Impulse.addY(entity, -1)));
 * }</pre>
 *
 * <p>A loop by position, with {@link #size} and {@link #at}, is the one that is sure to allocate nothing.
 */
@ProviderType
public interface Store<T> extends Iterable<T> {
    int size();

    /** The component at a position below {@link #size}. */
    T at(int position);

    /** The entity at a position below {@link #size}. */
    Entity entity(int position);

    /** The same as {@link World#find}, without looking up the class. */
    @Nullable
    T find(Entity entity);

    /** Visits each entity with its component. */
    default void forEach(BiConsumer<Entity, ? super T> visitor) {
        for (int i = 0; i < size(); i++) {
            visitor.accept(entity(i), at(i));
        }
    }

    @Override
    default Iterator<T> iterator() {
        return stream().iterator();
    }

    default Stream<T> stream() {
        return IntStream.range(0, size()).mapToObj(this::at);
    }
}
