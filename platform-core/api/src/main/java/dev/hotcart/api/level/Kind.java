package dev.hotcart.api.level;

import org.osgi.annotation.versioning.ProviderType;

/** Describes a kind to the editor and to {@code hotcart check}. */
@ProviderType
public interface Kind {
    /** Declares the properties that the spawner reads. Each is checked before it runs. */
    Kind with(Property<?>... properties);

    /** Names the picture that stands for the kind in Tiled. It is {@code icons/KIND.png} unless this is called. */
    Kind icon(String asset);

    /**
     * Says that people steer entities of this kind. A save keeps them as they are in a level that has been edited, even if
     * their objects have been moved or replaced.
     */
    Kind controlled();

    /**
     * Makes this spawner stand in for another bundle's kind, from the next spawn on. Its entities are of that kind, and get
     * its traits. If two add-ons replace one kind, that is reported and the kind stays.
     */
    Kind replaces(String kind);
}
