package dev.hotcart.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The providers of slots, as play changes them. A choice is part of the world: it is saved, rewound and recorded. It beats the map's
 * property and {@code game.toml}, and lasts until the next map that has a property for its slot.
 *
 * <pre>{@code
 * world.providers().use("momentum");
 * }</pre>
 */
@ProviderType
public interface Providers {
    /** Makes a bundle fill its slot when this tick ends. A name that is no installed provider's is a {@link Problem}. */
    void use(String provider);

    /** Whether a bundle fills its slot now. */
    boolean isInUse(String provider);

    /** The slot that a bundle can fill. A name that is no installed provider's is a {@link Problem}. */
    String slotOf(String provider);

    /** The providers that play has chosen so far. The list does not change. */
    List<String> chosen();

    /** Goes back to an earlier list of {@link #chosen} providers when this tick ends. One that is no longer installed is left out. */
    void restore(List<String> chosen);
}
