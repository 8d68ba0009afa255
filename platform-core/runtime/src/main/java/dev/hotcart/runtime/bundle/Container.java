package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.guard.Watchdog;
import dev.hotcart.runtime.guard.Weaver;
import dev.hotcart.runtime.registry.Label;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running Felix. All work in it is done on one thread of its own, so the game thread never has to wait for it. */
public final class Container implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Container.class);

    private final ExecutorService loader = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "hotcart-loader");
        thread.setDaemon(true);
        return thread;
    });
    private final Visibility visibility = new Visibility();
    private final Leaks leaks = new Leaks();
    private final Shelf shelf;
    private final Weaver weaver;
    private final Stint stint;
    private final Path storage;
    private final CompletableFuture<Felix> felix;
    private long installations;

    /** Begins to start Felix, and returns at once. */
    public Container(Shelf shelf, Watchdog watchdog) {
        this.weaver = watchdog.weaver();
        this.stint = watchdog.watch(() -> {});
        this.shelf = shelf;
        try {
            this.storage = Files.createTempDirectory("hotcart-");
        } catch (IOException e) {
            throw Disk.problem(Path.of(System.getProperty("java.io.tmpdir")), "written", e);
        }
        this.felix = submit(() -> {
            Felix started = Host.start(storage.resolve("felix"));
            started.getBundleContext().registerService(ResolverHookFactory.class, triggers -> visibility, null);
            started.getBundleContext().registerService(WeavingHook.class, weaver, null);
            return started;
        });
    }

    /** Runs work on the loader thread, after all that was submitted before. */
    public <T> CompletableFuture<T> submit(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        loader.execute(() -> {
            try {
                result.complete(work.call());
            } catch (Throwable thrown) {
                result.completeExceptionally(thrown);
            }
        });
        return result;
    }

    /** Waits for submitted work, and throws what it threw. */
    public static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /**
     * Installs jars beside whatever is there, wired only to each other and to those that stay, and collects what they
     * register. It installs all or none. Call it on the loader thread.
     */
    public List<Installed> install(List<BundleJar> jars, List<Installed> staying) {
        Map<Bundle, BundleJar> bundles = new LinkedHashMap<>();
        try {
            boolean booting = installations == 0;
            jars.forEach(jar -> bundles.put(install(jar), jar));
            // Weaving what ships would only slow the start.
            bundles.forEach((bundle, jar) -> {
                if (booting && jar.label().isShipped()) {
                    weaver.exempt(bundle.getBundleId());
                }
            });
            resolve(bundles, staying);
            List<Installed> installed = new ArrayList<>();
            bundles.forEach((bundle, jar) ->
                    installed.add(new Activation(felix.join().getBundleContext(), bundle, jar).run(shelf, stint)));
            return installed;
        } catch (RuntimeException e) {
            discard(bundles);
            throw e;
        }
    }

    private Bundle install(BundleJar jar) {
        try {
            return await(felix).getBundleContext().installBundle(jar.name() + "#" + ++installations, jar.open());
        } catch (BundleException e) {
            String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new Problem(jar.label() + " is not a valid bundle (" + cause + "); build it again with bnd", e);
        }
    }

    private void resolve(Map<Bundle, BundleJar> bundles, List<Installed> staying) {
        Map<Bundle, String> present = new LinkedHashMap<>();
        present.put(felix.join(), "Hotcart");
        staying.forEach(each -> present.put(each.bundle(), each.jar().label().toString()));
        bundles.forEach((bundle, jar) -> present.put(bundle, jar.label().toString()));
        visibility.hide(Stream.of(felix.join().getBundleContext().getBundles())
                .filter(bundle -> !present.containsKey(bundle))
                .collect(Collectors.toSet()));
        try {
            if (!wiring().resolveBundles(bundles.keySet())) {
                throw new Diagnosis(present)
                        .of(bundles.keySet().stream()
                                .filter(bundle -> bundle.getState() == Bundle.INSTALLED)
                                .toList());
            }
        } finally {
            visibility.hide(Set.of());
        }
    }

    /** Uninstalls bundles in the background, and watches for what they leave behind. */
    public void retire(List<Installed> installed) {
        Map<Bundle, BundleJar> bundles = new LinkedHashMap<>();
        installed.forEach(each -> bundles.put(each.bundle(), each.jar()));
        loader.execute(() -> discard(bundles));
    }

    private void discard(Map<Bundle, BundleJar> bundles) {
        if (bundles.isEmpty()) {
            return;
        }
        try {
            leaks.reportIfDue();
            for (Map.Entry<Bundle, BundleJar> each : bundles.entrySet()) {
                BundleWiring wired = each.getKey().adapt(BundleWiring.class);
                ClassLoader classes = wired == null ? null : wired.getClassLoader();
                stint.begin(1);
                try {
                    each.getKey().uninstall();
                } finally {
                    stint.end();
                }
                if (classes != null) {
                    leaks.watch(each.getValue().label(), classes);
                }
            }
            CountDownLatch refreshed = new CountDownLatch(1);
            wiring().refreshBundles(bundles.keySet(), event -> refreshed.countDown());
            refreshed.await();
        } catch (BundleException e) {
            LOG.warn("A retired bundle could not be uninstalled: {}", e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The retired bundles that a full garbage collection leaves in memory. */
    public List<Label> leaks() {
        return await(submit(leaks::survivors));
    }

    private FrameworkWiring wiring() {
        return felix.join().adapt(FrameworkWiring.class);
    }

    /** A temporary folder that goes when the container does. */
    public Path scratch() {
        return storage;
    }

    /** Removes the temporary folder. Closing does it, and so should a host that is being killed. */
    public void deleteStorage() {
        try (Stream<Path> files = Files.walk(storage)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("{} is gone already, or cannot be removed", storage, e);
        }
    }

    @Override
    public void close() {
        if (loader.isShutdown()) {
            return;
        }
        CompletableFuture<Path> closed = submit(() -> {
            Host.stop(felix.join());
            deleteStorage();
            return storage;
        });
        loader.shutdown();
        await(closed);
    }
}
