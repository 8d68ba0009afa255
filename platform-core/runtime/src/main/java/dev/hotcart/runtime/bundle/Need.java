package dev.hotcart.runtime.bundle;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.resource.Capability;
import org.osgi.resource.Requirement;

/** An OSGi requirement in words, such as "the package wind.api from version 1.2 and below 2". */
public record Need(Requirement requirement) {
    private static final Pattern LOWEST = Pattern.compile("(?<!!)\\((?:bundle-)?version>?=([\\d.]+)");
    private static final Pattern BELOW = Pattern.compile("!\\((?:bundle-)?version>=([\\d.]+)");

    /** Whether its bundle cannot be installed without it. */
    public boolean isBinding() {
        Map<String, String> directives = requirement.getDirectives();
        return directives.getOrDefault("resolution", "mandatory").equals("mandatory")
                && directives.getOrDefault("effective", "resolve").equals("resolve");
    }

    /** The package, bundle or capability that is asked for. */
    public String name() {
        String namespace = requirement.getNamespace();
        return find(Pattern.compile(Pattern.quote(namespace) + "=([^()]+)")).orElse(namespace);
    }

    /** Tells the thing that is asked for, in whatever version. */
    public Predicate<Capability> namesakes() {
        String name = name();
        return capability -> name.equals(capability.getAttributes().get(requirement.getNamespace()));
    }

    public static String versionOf(Capability capability) {
        Map<String, Object> attributes = capability.getAttributes();
        return String.valueOf(attributes.getOrDefault("version", attributes.get("bundle-version")));
    }

    Optional<String> lowest() {
        return find(LOWEST);
    }

    private Optional<String> find(Pattern pattern) {
        String filter = requirement.getDirectives().getOrDefault("filter", "");
        return pattern.matcher(filter).results().findFirst().map(match -> match.group(1));
    }

    @Override
    public String toString() {
        String sort = switch (requirement.getNamespace()) {
            case BundleRevision.PACKAGE_NAMESPACE -> "the package ";
            case BundleRevision.BUNDLE_NAMESPACE, ModNeed.NAMESPACE -> "the bundle ";
            default -> "the capability ";
        };
        return sort
                + name()
                + lowest().map(lowest -> " from version " + lowest).orElse("")
                + find(BELOW).map(limit -> " and below " + limit).orElse("");
    }
}
