package dev.hotcart.runtime.bundle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.apache.felix.scr.impl.Activator;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleException;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A started Felix, with the folder that it keeps its jars in. */
final class Framework {
    private static final Logger LOG = LoggerFactory.getLogger(Framework.class);

    final Felix felix;
    final Visibility visibility = new Visibility();

    /** The shipped bundles that it was booted with, by their digests. */
    final Map<String, Bundle> shipped = new HashMap<>();

    private final Path storage;
    private long installations;
    private @Nullable BundleActivator scr;

    Framework(Path storage) throws BundleException {
        this.storage = storage;
        felix = Host.start(storage);
        felix.getBundleContext().registerService(ResolverHookFactory.class, triggers -> visibility, null);
    }

    Bundle install(BundleJar jar) throws BundleException {
        return felix.getBundleContext().installBundle(jar.name() + "#" + ++installations, jar.open());
    }

    /** Starts SCR, unless it runs. Its threads keep the caller's context class loader, so that must not be a bundle's. */
    void needScr() {
        if (scr == null) {
            scr = new Activator();
            new ScrLog().start(felix.getBundleContext());
            try {
                scr.start(felix.getBundleContext());
            } catch (Exception e) {
                throw new IllegalStateException("SCR does not start", e);
            }
        }
    }

    void stop() throws BundleException, InterruptedException {
        try {
            if (scr != null) {
                scr.stop(felix.getBundleContext());
            }
        } catch (Exception e) {
            LOG.debug("SCR does not stop", e);
        }
        Host.stop(felix);
        deleteStorage();
    }

    void deleteStorage() {
        delete(storage);
    }

    static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("{} is gone already, or cannot be removed", folder, e);
        }
    }
}
