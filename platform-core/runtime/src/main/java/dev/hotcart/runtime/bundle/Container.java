package dev.hotcart.runtime.bundle;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.guard.Watchdog;
import dev.hotcart.runtime.guard.Weaver;
import dev.hotcart.runtime.registry.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceRegistration;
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
    private final Leaks leaks = new Leaks();
    private final Shelf shelf;
    private final Weaver weaver;
    private final Stint stint;
    private final Spares spares;
    private final Path storage;
    private @Nullable Framework framework;
    private @Nullable ServiceRegistration<?> weaving;
    private boolean booted;

    /** Begins to start Felix, unless a spare one may serve, and returns at once. */
    public Container(Shelf shelf, Watchdog watchdog, Spares spares) {
        this.weaver = watchdog.weaver();
        this.stint = watchdog.watch(() -> {});
        this.shelf = shelf;
        this.spares = spares;
        this.storage = temporaryFolder();
        if (!spares.keepsAny()) {
            loader.execute(() -> open(Set.of()));
        }
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("hotcart-");
        } catch (IOException e) {
            throw Disk.problem(Path.of(System.getProperty("java.io.tmpdir")), "written", e);
        }
    }

    /** Gets a framework for the shipped bundles of these digests, unless there is one. */
    private void open(Set<String> shipped) {
        if (framework == null) {
            try {
                Optional<Framework> spare = spares.take(shipped);
                framework = spare.isPresent()
                        ? spare.get()
                        : new Framework(spares.keepsAny() ? temporaryFolder() : storage.resolve("felix"));
            } catch (BundleException e) {
                throw new IllegalStateException("Felix does not start", e);
            }
            weaving = context().registerService(WeavingHook.class, weaver, null);
        }
    }

    private Framework framework() {
        return requireNonNull(framework);
    }

    private BundleContext context() {
        return framework().felix.getBundleContext();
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

    /** The same for work that nobody waits for. */
    public void inBackground(Runnable work) {
        loader.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                LOG.debug("Some work is left to the game's thread", e);
            }
        });
    }

    /** Runs some of a bundle's code for which nobody waits, and is false if it fails or hangs. Call it on the loader thread. */
    public boolean attempt(ClassLoader bundle, BooleanSupplier code) {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(bundle);
        stint.begin(Stint.ONCE);
        try {
            return code.getAsBoolean();
        } catch (Throwable thrown) {
            LOG.debug("Some work is left to the game's thread", thrown);
            return false;
        } finally {
            stint.end();
            thread.setContextClassLoader(outer);
        }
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
            boolean booting = !booted;
            booted = true;
            open(jars.stream()
                    .map(BundleJar::label)
                    .filter(Label::isShipped)
                    .map(Label::digest)
                    .collect(Collectors.toSet()));
            jars.forEach(jar -> bundles.put(booting && jar.label().isShipped() ? bootWith(jar) : install(jar), jar));
            resolve(bundles, staying);
            List<Installed> installed = new ArrayList<>();
            bundles.forEach((bundle, jar) -> installed.add(new Activation(framework(), bundle, jar)
                    .run(shelf, stint, booting && jar.label().isShipped())));
            return installed;
        } catch (RuntimeException e) {
            discard(bundles);
            throw e;
        }
    }

    /** Weaving what ships would only slow the start. */
    private Bundle bootWith(BundleJar jar) {
        Bundle bundle = framework().shipped.computeIfAbsent(jar.label().digest(), digest -> install(jar));
        weaver.exempt(bundle.getBundleId());
        return bundle;
    }

    private Bundle install(BundleJar jar) {
        try {
            return framework().install(jar);
        } catch (BundleException e) {
            String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new Problem(jar.label() + " is not a valid bundle (" + cause + "); build it again with bnd", e);
        }
    }

    private void resolve(Map<Bundle, BundleJar> bundles, List<Installed> staying) {
        Map<Bundle, String> present = new LinkedHashMap<>();
        present.put(framework().felix, "Hotcart");
        staying.forEach(each -> present.put(each.bundle(), each.jar().label().toString()));
        bundles.forEach((bundle, jar) -> present.put(bundle, jar.label().toString()));
        framework()
                .visibility
                .hide(Stream.of(context().getBundles())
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
            framework().visibility.hide(Set.of());
        }
    }

    /** Loads in the background the classes that booting has left, so that no frame has to. */
    public void loadTheRest(List<Installed> installed) {
        for (Installed each : installed) {
            loader.execute(() -> {
                for (String name : each.jar().classes()) {
                    try {
                        if (!loader.isShutdown()) {
                            requireNonNull(Class.forName(
                                            name, false, each.contribution().loader())
                                    .getDeclaredConstructors());
                        }
                    } catch (ClassNotFoundException | LinkageError e) {
                        LOG.debug("{} of {} cannot be loaded", name, each.name(), e);
                    }
                }
            });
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
            refresh(bundles.keySet());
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
        return framework().felix.adapt(FrameworkWiring.class);
    }

    /** A temporary folder that goes when the container does. */
    public Path scratch() {
        return storage;
    }

    /** Removes the temporary folder. Closing does it, and so should a host that is being killed. */
    public void deleteStorage() {
        Framework.delete(storage);
    }

    @Override
    public void close() {
        if (loader.isShutdown()) {
            return;
        }
        CompletableFuture<Path> closed = submit(() -> {
            if (framework != null) {
                handBack(framework);
            }
            deleteStorage();
            return storage;
        });
        loader.shutdown();
        await(closed);
    }

    private void handBack(Framework used) throws BundleException, InterruptedException {
        if (spares.keepsAny()) {
            List<Bundle> added = Stream.of(context().getBundles())
                    .filter(bundle -> bundle.getBundleId() > 0 && !used.shipped.containsValue(bundle))
                    .toList();
            for (Bundle bundle : added) {
                bundle.uninstall();
            }
            refresh(added);
            requireNonNull(weaving).unregister();
        }
        spares.give(used);
    }

    private void refresh(Collection<Bundle> bundles) throws InterruptedException {
        CountDownLatch refreshed = new CountDownLatch(1);
        wiring().refreshBundles(bundles, event -> refreshed.countDown());
        refreshed.await();
    }
}
