package dev.hotcart.runtime.bundle;

import dev.hotcart.runtime.registry.Label;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches retired bundles for threads that they left running and class loaders that will not go. */
final class Leaks {
    private static final Logger LOG = LoggerFactory.getLogger(Leaks.class);

    /** How long a thread that was told to stop may take about it. */
    private static final long GRACE_MILLIS = 200;

    /** A loader goes only in a full collection, which is worth forcing once this many have been retired. */
    private static final int CHECK_EVERY = 100;

    private final List<Retired> retired = new ArrayList<>();

    /** Those that outlived a check. That proves little: the JIT holds on to the classes that it is compiling. */
    private final Set<Retired> suspects = new HashSet<>();

    private final Set<Retired> reported = new HashSet<>();

    private record Retired(Label label, WeakReference<ClassLoader> loader) {}

    /** Takes note of a bundle that has been stopped. */
    void watch(Label label, ClassLoader loader) throws InterruptedException {
        for (Thread thread : threadsOf(loader)) {
            thread.join(GRACE_MILLIS);
            if (thread.isAlive()) {
                LOG.warn(
                        "{} is gone but left its thread \"{}\" running, which keeps its classes in memory; stop the thread in a @Deactivate method",
                        label,
                        thread.getName());
            }
        }
        RecordCaches.forgetBundles();
        retired.removeIf(each -> each.loader.refersTo(null));
        retired.add(new Retired(label, new WeakReference<>(loader)));
    }

    /** Once enough bundles have been retired, names those that outlive two checks. Nothing on the stack may hold one. */
    void reportIfDue() throws InterruptedException {
        if (retired.stream().filter(each -> !suspects.contains(each)).count() >= CHECK_EVERY) {
            collect(1);
            retired.stream()
                    .filter(each -> !suspects.add(each) && reported.add(each))
                    .forEach(each -> LOG.warn(
                            "{} is gone but still in memory; look for a static field, thread or cache that holds one of its objects",
                            each.label));
        }
    }

    /** Collects garbage, and returns the retired bundles that are still in memory. */
    List<Label> survivors() throws InterruptedException {
        collect(8);
        return retired.stream().map(Retired::label).toList();
    }

    private void collect(int attempts) throws InterruptedException {
        for (int attempt = 0; attempt < attempts && !retired.isEmpty(); attempt++) {
            Thread.sleep(attempt * 20L);
            System.gc();
            retired.removeIf(each -> each.loader.refersTo(null));
        }
        suspects.retainAll(retired);
        reported.retainAll(retired);
    }

    /** A thread inherits the context class loader of the one that made it, which the core sets around all bundle code. */
    private static List<Thread> threadsOf(ClassLoader loader) {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[root.activeCount() * 2];
        return Arrays.stream(threads, 0, root.enumerate(threads))
                .filter(thread -> thread.getContextClassLoader() == loader
                        || thread.getClass().getClassLoader() == loader)
                .toList();
    }
}
