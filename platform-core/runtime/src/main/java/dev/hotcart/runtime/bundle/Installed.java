package dev.hotcart.runtime.bundle;

import dev.hotcart.runtime.registry.Contribution;
import org.osgi.framework.Bundle;

/** One version of a bundle that is alive in Felix, with what it has registered. */
public final class Installed {
    private final BundleJar jar;
    private final Bundle bundle;
    private final Contribution contribution;

    Installed(BundleJar jar, Bundle bundle, Contribution contribution) {
        this.jar = jar;
        this.bundle = bundle;
        this.contribution = contribution;
    }

    public BundleJar jar() {
        return jar;
    }

    public Contribution contribution() {
        return contribution;
    }

    public String name() {
        return jar.name();
    }

    Bundle bundle() {
        return bundle;
    }
}
