package dev.hotcart.runtime.registry;

import java.nio.file.Path;

/**
 * Identifies one version of a bundle.
 *
 * @param name the short name, as scripts use it
 * @param digest of the jar's content
 * @param source the jar that it was installed from, which may be gone by now
 * @param always whether it is in every game and cannot be disabled
 */
public record Label(
        String name, String version, String domain, String digest, Path source, boolean exports, boolean always) {
    /** The domain of a bundle that names none. */
    public static final String ADD_ON = "addon";

    @Override
    public String toString() {
        return name + " " + version;
    }
}
