package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Level;

/** The service that finds the fixed terrain of a level that is not being played, as a map screen needs. */
@FunctionalInterface
public interface Silhouettes {
    /** It is called on any thread, so it must use nothing but the level. */
    Silhouette of(Level level);

    /** One level's fixed terrain, for one thread. */
    @FunctionalInterface
    interface Silhouette {
        /** Whether there is any, one-way or not, inside a box of the level's pixels. */
        boolean touches(Box box);
    }
}
