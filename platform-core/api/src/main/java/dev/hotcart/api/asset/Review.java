package dev.hotcart.api.asset;

import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** One look over a game's assets, as {@code check} takes it. */
@ProviderType
public interface Review {
    Assets assets();

    /** What each running bundle wants, by the bundle's name. */
    Map<String, List<Want>> wants();

    /** Tells the game's author of something amiss. Begin with the name of the file. */
    void warn(String warning);

    /** Tells of a broken asset that only the running bundles can judge. It fails {@code check} and {@code export}. */
    default void fail(String cause) {
        warn(cause);
    }
}
