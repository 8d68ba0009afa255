package dev.hotcart.api;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Places a part among the others of its phase, chain or event.
 *
 * <p>A target is a part of the same bundle, a {@code bundle.part}, an ability or a bundle. One that is not there is
 * ignored, and reported if it looks misspelt. Ties break by name, never by the order of installation; in a chain the game's
 * links come first, then add-ons', then shipped ones. A cycle refuses the bundle.
 */
@ProviderType
public interface Order {
    Order before(String target);

    Order after(String target);

    /** Goes ahead of the ordinary parts, as far as {@code before} and {@code after} allow. */
    Order first();

    /** Goes behind the ordinary parts: the place for a chain's default answer. */
    Order last();

    /**
     * Runs this part instead of another of the same phase, chain or event, given as {@code bundle.part}: in its place, and
     * exactly when it would have run. If two add-ons replace one part, that is reported and the part stays.
     */
    Order replaces(String part);

    /**
     * Has a link passed over unless the chain's {@linkplain Personal subject} has a component. That is many times quicker than a
     * link that looks for itself and passes on, and it counts where a chain runs for every sprite or body.
     */
    Order onlyWith(Class<?> component);
}
