package dev.hotcart.runtime.bundle;

import java.util.Collection;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Hides outgoing bundles from the resolver. Without it a candidate is silently wired to the classes it replaces. */
final class Visibility implements ResolverHook {
    private volatile Set<Bundle> hidden = Set.of();

    void hide(Set<Bundle> bundles) {
        hidden = bundles;
    }

    @Override
    public void filterResolvable(Collection<BundleRevision> candidates) {
        candidates.removeIf(revision -> hidden.contains(revision.getBundle()));
    }

    @Override
    public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> collisions) {
        collisions.removeIf(this::isHidden);
    }

    @Override
    public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
        candidates.removeIf(this::isHidden);
    }

    @Override
    public void end() {
        // One hook serves every resolution, and keeps nothing from it.
    }

    private boolean isHidden(BundleCapability capability) {
        return hidden.contains(capability.getRevision().getBundle());
    }
}
