package dev.hotcart.runtime.game;

import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Preload;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.swap.Plan;
import dev.hotcart.runtime.world.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads classes, assets and levels in the background before a frame needs them. Only a game in real time is worth that. */
final class Preloader {
    private final Container container;
    private final Simulation simulation;
    private final Shelf shelf;
    private final Queue<BooleanSupplier> jobs = new ConcurrentLinkedQueue<>();

    private final AtomicBoolean isIdle = new AtomicBoolean(true);

    /** What the jobs are for, or null until it has begun. */
    private @Nullable Schedule schedule;

    private int revision;
    private int edits;

    Preloader(Container container, Simulation simulation, Shelf shelf) {
        this.container = container;
        this.simulation = simulation;
        this.shelf = shelf;
    }

    /** Begins, and goes on through changes of code and of assets. */
    void begin(List<Installed> installed) {
        restart();
        simulation.anticipate();
        container.loadTheRest(installed);
    }

    /** Loads one value a step, which leaves the processor to the frames and the loader to any swap. */
    void follow() {
        if (schedule != null
                && (schedule != simulation.schedule() || revision != shelf.revision() || edits != shelf.edits())) {
            restart();
        }
        if (!jobs.isEmpty() && isIdle.getAndSet(false)) {
            container.inBackground(this::takeTurn);
        }
    }

    private void restart() {
        schedule = simulation.schedule();
        revision = shelf.revision();
        edits = shelf.edits();
        schedule.running()
                .flatMap(bundle -> bundle.assetChecks().preloads().stream())
                .forEach(Preload::refresh);
        synchronized (jobs) {
            jobs.clear();
            jobs.addAll(jobsOf(schedule.running(), shelf.frozen(), name -> true));
        }
    }

    private void takeTurn() {
        BooleanSupplier job = jobs.peek();
        boolean hasMore = job != null && job.getAsBoolean();
        // The resources take turns. A job that has been dropped meanwhile stays so.
        synchronized (jobs) {
            if (job != null && jobs.remove(job) && hasMore) {
                jobs.add(job);
            }
        }
        isIdle.set(true);
    }

    /** A swap that is ready only when the new code has loaded the values that are in use, such as the music that is playing. They serve unless it changes the assets. */
    CompletableFuture<Plan> after(CompletableFuture<Plan> prepared) {
        if (schedule == null) {
            return prepared;
        }
        Set<String> inUse = namesInUse();
        Shelf frozen = shelf.frozen();
        return container.submit(() -> {
            Plan plan = Container.await(prepared);
            for (BooleanSupplier job :
                    jobsOf(plan.incoming().stream().map(Installed::contribution), frozen, inUse::contains)) {
                for (boolean more = true; more; ) {
                    more = job.getAsBoolean();
                }
            }
            return plan;
        });
    }

    private Set<String> namesInUse() {
        Set<String> names = new HashSet<>();
        for (Contribution bundle : simulation.schedule().library().bundles()) {
            for (Preload preload : bundle.assetChecks().preloads()) {
                names.addAll(preload.namesInUse());
            }
        }
        return names;
    }

    private List<BooleanSupplier> jobsOf(Stream<Contribution> bundles, Shelf frozen, Predicate<String> wanted) {
        return bundles.flatMap(bundle -> bundle.assetChecks().preloads().stream()
                        .map(preload -> preload.job(frozen, wanted))
                        .<BooleanSupplier>map(job -> () -> container.attempt(bundle.loader(), job)))
                .toList();
    }

    void stop() {
        schedule = null;
        jobs.clear();
    }
}
