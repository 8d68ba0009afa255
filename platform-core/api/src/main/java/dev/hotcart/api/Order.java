package dev.hotcart.api;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Places a part among the others of its phase, chain or event.
 *
 * <p>A target is a part of the same bundle, a {@code bundle.part}, an ability or a bundle. One that is not there is
 * ignored. Ties break by name, never by the order of installation, and a cycle refuses the bundle.
 */
@ProviderType
public interface Order {
    Order before(String target);

    Order after(String target);

    /** Goes ahead of the ordinary parts, as far as {@code before} and {@code after} allow. */
    Order first();

    /** Goes behind the ordinary parts: the place for a chain's default answer. */
    Order last();
}
