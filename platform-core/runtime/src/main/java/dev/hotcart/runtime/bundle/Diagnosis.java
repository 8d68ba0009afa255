package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Says why bundles did not resolve: who needs what, what is present, and what to do. */
final class Diagnosis {
    private static final String PACKAGE = BundleRevision.PACKAGE_NAMESPACE;
    private static final Pattern LOWEST = Pattern.compile("(?<!!)\\((?:bundle-)?version>?=([\\d.]+)");
    private static final Pattern BELOW = Pattern.compile("!\\((?:bundle-)?version>=([\\d.]+)");

    private final Map<Bundle, String> present;

    /** @param present the bundles that could be wired to, with their names as messages give them */
    Diagnosis(Map<Bundle, String> present) {
        this.present = present;
    }

    Problem of(Collection<Bundle> unresolved) {
        for (Bundle bundle : unresolved) {
            for (BundleRequirement requirement :
                    bundle.adapt(BundleRevision.class).getDeclaredRequirements(null)) {
                if (isBinding(requirement) && capabilities(requirement).noneMatch(requirement::matches)) {
                    return new Problem(present.get(bundle) + " needs " + explain(requirement));
                }
            }
        }
        String names = unresolved.stream().map(present::get).collect(Collectors.joining(" and "));
        return new Problem(
                names
                        + " would see two versions of one package through its imports; build the bundles that share it against one version");
    }

    private static boolean isBinding(BundleRequirement requirement) {
        Map<String, String> directives = requirement.getDirectives();
        return directives.getOrDefault("resolution", "mandatory").equals("mandatory")
                && directives.getOrDefault("effective", "resolve").equals("resolve");
    }

    private Stream<BundleCapability> capabilities(BundleRequirement requirement) {
        return present.keySet().stream()
                .flatMap(bundle ->
                        bundle
                                .adapt(BundleRevision.class)
                                .getDeclaredCapabilities(requirement.getNamespace())
                                .stream());
    }

    private String explain(BundleRequirement requirement) {
        String namespace = requirement.getNamespace();
        String filter = requirement.getDirectives().getOrDefault("filter", "");
        if (namespace.equals("osgi.ee")) {
            return "Java " + first(LOWEST, filter).orElse("of an unknown release") + ", but this is Java "
                    + Runtime.version().feature() + "; compile it with --release 17";
        }
        String name = first(Pattern.compile(Pattern.quote(namespace) + "=([^()]+)"), filter)
                .orElse(namespace);
        String sort = namespace.equals(BundleRevision.BUNDLE_NAMESPACE) ? "the bundle " : "the capability ";
        String need = (namespace.equals(PACKAGE) ? "the package " : sort) + name + versions(filter);
        List<String> offers = capabilities(requirement)
                .filter(capability -> name.equals(capability.getAttributes().get(namespace)))
                .map(this::offer)
                .toList();
        if (offers.isEmpty()) {
            return need
                    + ", but nothing that is installed provides it; install the bundle that does first, or embed it";
        }
        return need + ", but " + String.join(" and ", offers)
                + "; install a version in that range, or build it again against the one that is present";
    }

    private String offer(BundleCapability capability) {
        Map<String, Object> attributes = capability.getAttributes();
        Object version = attributes.getOrDefault("version", attributes.get("bundle-version"));
        return present.get(capability.getRevision().getBundle()) + " provides version " + version;
    }

    private static String versions(String filter) {
        String from =
                first(LOWEST, filter).map(lowest -> " from version " + lowest).orElse("");
        return from + first(BELOW, filter).map(limit -> " and below " + limit).orElse("");
    }

    private static Optional<String> first(Pattern pattern, String filter) {
        return pattern.matcher(filter).results().findFirst().map(match -> match.group(1));
    }
}
