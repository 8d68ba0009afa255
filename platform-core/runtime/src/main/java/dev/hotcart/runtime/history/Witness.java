package dev.hotcart.runtime.history;

import dev.hotcart.runtime.state.Sharing;
import java.util.List;

/** Is shown history as it is made, to check that it can be repeated. */
public interface Witness {
    Witness NOBODY = new Witness() {};

    default boolean isWatching() {
        return false;
    }

    /** These steps have just been played, and their world is still the present one. */
    default void played(Stretch stretch) {}

    /** A replay of these steps has just given another world than playing them did. */
    default void diverged(Stretch stretch, List<Sharing> sharing) {}
}
