package dev.hotcart.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The components of one class, in the order of their entities' ids. Entities that sleep, because their kind's bundle
 * is off, are not counted.
 *
 * <pre>{@code
 * for (int i = 0; i < bodies.size(); i++) {
 *     bodies.at(i).x += 1;
 * }
 * }</pre>
 */
@ProviderType
public interface Store<T> {
    int size();

    /** The component at a position below {@link #size}. */
    T at(int position);

    /** The entity at a position below {@link #size}. */
    Entity entity(int position);

    /** The same as {@link World#find}, without looking up the class. */
    @Nullable
    T find(Entity entity);
}
