package dev.hotcart.cli.dev;

import dev.hotcart.runtime.bundle.BundleJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loop that turns saved files into builds, swaps and reloads. It runs on a thread of its own. */
final class Reloader implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

    /** How often jars and the level's files are looked at, in milliseconds. */
    private static final int POLL = 50;

    /** How long the files must be left alone before a failure is taken for a mistake, and not for half a save. */
    private static final long GRACE = TimeUnit.MILLISECONDS.toNanos(400);

    /** After this many builds the tools are no longer getting much faster. */
    private static final int REHEARSALS = 30;

    private final Saves saves;
    private final Builds builds;
    private final Swaps swaps;
    private final AddOns addOns;
    private final Content content;
    private final Failures failures;

    /** What each jar file held when it was last offered. A version that has been rolled back is not offered again. */
    private final Map<Path, String> digests = new HashMap<>();

    private final Set<Path> watchedJars = new LinkedHashSet<>();

    Reloader(Saves saves, Builds builds, Swaps swaps, AddOns addOns, Content content, Failures failures) {
        this.saves = saves;
        this.builds = builds;
        this.swaps = swaps;
        this.addOns = addOns;
        this.content = content;
        this.failures = failures;
    }

    /** Runs until it is interrupted. */
    @Override
    public void run() {
        try (builds) {
            loop();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void loop() throws InterruptedException {
        long lastSave = System.nanoTime() - GRACE;
        int rehearsals = REHEARSALS;
        while (true) {
            poll();
            Saves.Batch batch = saves.take(POLL);
            if (!batch.paths().isEmpty()) {
                failures.attempt("the saved files", () -> reload(batch));
                lastSave = batch.noticedNanos();
            } else if (System.nanoTime() - lastSave >= GRACE) {
                failures.report();
                if (rehearsals > 0) {
                    rehearsals--;
                    builds.rehearse();
                }
            }
        }
    }

    private void poll() {
        watchedJars.clear();
        for (BundleJar jar : swaps.wanted()) {
            watchedJars.add(jar.label().source());
            digests.putIfAbsent(jar.label().source(), jar.label().digest());
        }
        builds.compileAgainst(List.copyOf(watchedJars));
        Set<Path> files = new HashSet<>(watchedJars);
        files.addAll(content.levelFiles());
        saves.poll(files);
    }

    private void reload(Saves.Batch batch) {
        Stages stages = new Stages(batch.noticedNanos());
        boolean code = false;
        for (Path file : batch.paths()) {
            if (watchedJars.contains(file) && Files.exists(file)) {
                Map<Path, String> before = Map.copyOf(digests);
                failures.attempt(file, () -> offer(BundleJar.read(file)));
                code |= !before.equals(digests);
            }
        }
        List<BundleJar> added = new ArrayList<>();
        if (addOns.areAffectedBy(batch.paths())) {
            failures.attempt(addOns, () -> added.addAll(addOns.arrivals()));
            added.forEach(swaps::offer);
            code |= !added.isEmpty();
            poll();
        }
        List<Bench> edited = builds.affectedBy(batch.paths());
        List<Bench> stale = Stream.concat(edited.stream(), builds.mayNeed(added).stream())
                .distinct()
                .toList();
        for (Bench bench : builds.build(stale, stages)) {
            BundleJar jar = bench.jar().orElseThrow();
            code = true;
            if (!offer(jar) && edited.contains(bench)) {
                LOG.info("{} builds to the same bytes as before", jar.name());
            }
        }
        if (code) {
            swaps.flush(builds::hasBrokenImporter, stages);
        }
        content.reload(batch.paths(), code, batch.noticedNanos());
    }

    /** Returns whether the jar differs from what its file held before. */
    private boolean offer(BundleJar jar) {
        String digest = jar.label().digest();
        boolean changed = !digest.equals(digests.put(jar.label().source(), digest));
        if (changed) {
            swaps.offer(jar);
        }
        return changed;
    }
}
