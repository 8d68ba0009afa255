package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Says why bundles did not resolve: who needs what, what is present, and what to do. */
final class Diagnosis {
    private final Map<Bundle, String> present;

    /** @param present the bundles that could be wired to, with their names as messages give them */
    Diagnosis(Map<Bundle, String> present) {
        this.present = present;
    }

    Problem of(Collection<Bundle> unresolved) {
        for (Bundle bundle : unresolved) {
            for (BundleRequirement requirement :
                    bundle.adapt(BundleRevision.class).getDeclaredRequirements(null)) {
                if (new Need(requirement).isBinding()
                        && capabilities(requirement).noneMatch(requirement::matches)) {
                    return new Problem(present.get(bundle) + " needs " + explain(requirement));
                }
            }
        }
        String names = unresolved.stream().map(present::get).collect(Collectors.joining(" and "));
        return new Problem(
                names
                        + " would see two versions of one package through its imports; build the bundles that share it against one version");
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
        Need need = new Need(requirement);
        if (requirement.getNamespace().equals("osgi.ee")) {
            return "Java " + need.lowest().orElse("of an unknown release") + ", but this is Java "
                    + Runtime.version().feature() + "; compile it with --release 17";
        }
        List<String> offers = capabilities(requirement)
                .filter(need.namesakes())
                .map(capability -> present.get(capability.getRevision().getBundle()) + " provides version "
                        + Need.versionOf(capability))
                .toList();
        if (offers.isEmpty()) {
            return need
                    + ", but nothing that is installed provides it; install the bundle that does first, or embed it";
        }
        return need + ", but " + String.join(" and ", offers)
                + "; install a version in that range, or build it again against the one that is present";
    }
}
