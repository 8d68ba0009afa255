package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A file in a folder or in a bundle's jar. It may not exist. Two that name the same file are equal. */
@ProviderType
public interface Asset {
    /** The path to show in messages. Its separator is {@code /}. */
    String name();

    boolean exists();

    /** The whole content. A missing, unreadable or oversized file is a {@link Problem}. */
    byte[] bytes();

    /** The file that a path written inside this one refers to. */
    Asset sibling(String path);

    /** The names of the files in this one's folder, in order. */
    default List<String> siblingNames() {
        return List.of();
    }

    /**
     * Qualifies the name of another asset that is written in this one, such as a weapon's sound, if both are one add-on's.
     *
     * @param name without its folder or ending
     */
    default String qualify(String folder, String name) {
        return name;
    }
}
