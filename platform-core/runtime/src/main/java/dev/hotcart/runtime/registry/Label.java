package dev.hotcart.runtime.registry;

import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Rank;
import java.nio.file.Path;

/**
 * Identifies one version of a bundle.
 *
 * @param name the short name, as scripts use it
 * @param family the bundle that it comes along with and may be addressed as, which is its own name unless it says so
 * @param digest of the jar's content
 * @param source the jar that it was installed from, which may be gone by now
 * @param always whether it is in every game and cannot be disabled
 */
public record Label(
        String name,
        String version,
        String family,
        String domain,
        Rank rank,
        String digest,
        Path source,
        boolean exports,
        boolean always) {
    /** The domain of a bundle that names none. */
    public static final String ADD_ON = "addon";

    /** Who it is when it asks for a name. The game and Hotcart mean what a script would. */
    public String asker() {
        return rank.isAdded() ? name : Owner.NOBODY;
    }

    public boolean isShipped() {
        return rank == Rank.SHIPPED;
    }

    /** Whether a name that is qualified by this word may be one of the bundle's. */
    public boolean answersTo(String qualifier) {
        return name.equalsIgnoreCase(qualifier) || family.equalsIgnoreCase(qualifier);
    }

    @Override
    public String toString() {
        return name + " " + version;
    }
}
