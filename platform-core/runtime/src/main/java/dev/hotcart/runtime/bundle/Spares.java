package dev.hotcart.runtime.bundle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/**
 * The frameworks of games that have closed, for a process that starts many, as a test run does. A game with the same shipped bundles
 * takes one over, and finds their classes loaded and compiled. Every cartridge is made anew, and every other bundle is installed anew.
 */
public final class Spares {
    /** Keeps none. */
    public static final Spares NONE = new Spares(0);

    private final int most;
    private final List<Framework> frameworks = new ArrayList<>();

    public Spares(int most) {
        this.most = most;
        if (most > 0) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::deleteStorage, "hotcart-spares"));
        }
    }

    boolean keepsAny() {
        return most > 0;
    }

    synchronized Optional<Framework> take(Set<String> shipped) {
        Optional<Framework> found = frameworks.stream()
                .filter(each -> each.shipped.keySet().equals(shipped))
                .findFirst();
        found.ifPresent(frameworks::remove);
        return found;
    }

    /** Keeps a framework if it holds just the shipped bundles that it was booted with, and else stops it. */
    synchronized void give(Framework framework) throws BundleException, InterruptedException {
        boolean isAsBooted = framework.felix.getBundleContext().getBundles().length == framework.shipped.size() + 1
                && framework.shipped.values().stream().allMatch(bundle -> bundle.getState() >= Bundle.RESOLVED);
        if (!keepsAny() || !isAsBooted) {
            framework.stop();
            return;
        }
        for (Bundle bundle : framework.shipped.values()) {
            bundle.stop();
        }
        frameworks.add(framework);
        if (frameworks.size() > most) {
            frameworks.remove(0).stop();
        }
    }

    private synchronized void deleteStorage() {
        frameworks.forEach(Framework::deleteStorage);
    }
}
