package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import org.osgi.framework.Version;

/**
 * A bundle that another needs by its short name, as {@code weather} or {@code weather@1.2} in the header {@code Hotcart-Needs}.
 *
 * @param lowest the earliest version that will do
 */
public record ModNeed(String name, Version lowest) {
    /** The namespace in which a repository's index gives short names. */
    public static final String NAMESPACE = "hotcart.bundle";

    static ModNeed of(String typed) {
        String[] parts = typed.strip().split("@", 2);
        if (!BundleJar.isShortName(parts[0]) || (parts.length > 1 && !parts[1].matches("\\d{1,9}(\\.\\d{1,9}){0,2}"))) {
            throw new Problem("\"" + typed
                    + "\" names no bundle; write a name such as weather, or weather@1.2 for that version or later");
        }
        return new ModNeed(parts[0], parts.length == 1 ? Version.emptyVersion : Version.parseVersion(parts[1]));
    }

    public boolean isMetBy(BundleJar jar) {
        return jar.name().equals(name)
                && Version.parseVersion(jar.label().version()).compareTo(lowest) >= 0;
    }

    /** As an OSGi filter in the {@link #NAMESPACE}. */
    public String filter() {
        String named = "(" + NAMESPACE + "=" + name + ")";
        return lowest.equals(Version.emptyVersion) ? named : "(&" + named + "(version>=" + lowest + "))";
    }

    @Override
    public String toString() {
        return lowest.equals(Version.emptyVersion) ? name : name + " " + lowest + " or later";
    }
}
