package dev.hotcart.bnd;

import java.util.List;
import java.util.jar.Attributes;

/** What a running game provides, and a bundle therefore never embeds, whatever its pom says. */
public final class Provided {
    /** The Maven artifacts that come with Hotcart, as {@code group:artifact}. */
    public static final List<String> ARTIFACTS = List.of(
            "dev.hotcart:*",
            "org.slf4j:slf4j-api",
            "org.jspecify:jspecify",
            "org.osgi:osgi.annotation",
            "org.osgi:org.osgi.service.component.annotations");

    private Provided() {}

    public static boolean isArtifact(String group, String artifact) {
        return ARTIFACTS.contains(group + ":" + artifact) || ARTIFACTS.contains(group + ":*");
    }

    /** Whether a manifest is that of an add-on or a shipped bundle. */
    public static boolean isHotcartBundle(Attributes headers) {
        return headers.getValue("Hotcart-Name") != null
                || String.valueOf(headers.getValue("Import-Package")).contains("dev.hotcart.api");
    }
}
