package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** Immutable values, such as sprite sheets, made from assets when first asked for. Keep their names, not them. */
@ProviderType
public interface Resource<T> {
    /** The value of this name. If its loader failed, this throws the same {@link Problem} without trying again. */
    T get(String name);

    /** The value of this name, or null if it cannot be loaded. The cause is logged once. */
    @Nullable
    T find(String name);

    /**
     * Has a game in a window load its values on another thread before they are asked for, so that no frame waits for a file. Call it
     * while registering, on a resource that was given its names. The loader must use no other resource, and nothing else that the game's
     * thread changes. The images that it decodes are {@linkplain Image#compress compressed} until they are drawn.
     */
    Resource<T> loadAhead();
}
