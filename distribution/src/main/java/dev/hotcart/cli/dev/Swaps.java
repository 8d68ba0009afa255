package dev.hotcart.cli.dev;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.runtime.game.Swap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Swaps jars into the game from the reloading thread. Jars that import from each other go in together or not at all. */
final class Swaps {
    private static final Logger LOG = LoggerFactory.getLogger(Swaps.class);

    private final Game game;
    private final Reloads reloads;
    private final GameThread gameThread;
    private final Failures failures;

    /** The jars that are not in the game yet, by their bundles' names. */
    private final Map<String, BundleJar> waiting = new LinkedHashMap<>();

    Swaps(Game game, Reloads reloads, GameThread gameThread, Failures failures) {
        this.game = game;
        this.reloads = reloads;
        this.gameThread = gameThread;
        this.failures = failures;
    }

    private List<BundleJar> running() {
        return game.lifecycle().installed().stream().map(Installed::jar).toList();
    }

    /** Those that run, and then those that wait to. */
    List<BundleJar> wanted() {
        return Stream.concat(running().stream(), waiting.values().stream()).toList();
    }

    /** Queues a jar, unless the game runs the same. */
    void offer(BundleJar jar) {
        waiting.remove(jar.name());
        failures.forget(jar.name());
        String digest = jar.label().digest();
        if (running().stream().noneMatch(each -> each.label().digest().equals(digest))) {
            waiting.put(jar.name(), jar);
        }
    }

    /** Tries all that is queued, apart from the families with a member that must be held back. */
    void flush(Predicate<BundleJar> heldBack, Stages stages) {
        families().stream()
                .filter(family -> family.stream().noneMatch(heldBack))
                .forEach(family -> attempt(family, () -> swap(family, stages)));
    }

    /** Tries all that is queued on the calling thread, before the game has begun to run. */
    void installNow() {
        families().forEach(family -> attempt(family, () -> reloads.bundles(family)));
    }

    private void attempt(List<BundleJar> family, Runnable work) {
        if (failures.attempt(family.get(0).name(), work)) {
            for (BundleJar jar : family) {
                waiting.remove(jar.name());
                failures.forget(jar.name());
            }
        }
    }

    private List<List<BundleJar>> families() {
        List<List<BundleJar>> families = new ArrayList<>();
        for (BundleJar jar : waiting.values()) {
            List<List<BundleJar>> related = families.stream()
                    .filter(family -> family.stream().anyMatch(other -> other.dependsOn(jar) || jar.dependsOn(other)))
                    .toList();
            List<BundleJar> joined = new ArrayList<>();
            related.forEach(joined::addAll);
            joined.add(jar);
            families.removeAll(related);
            families.add(joined);
        }
        return families;
    }

    private void swap(List<BundleJar> family, Stages stages) {
        if (family.size() == 1) {
            Swap swap = gameThread.call(() -> game.prepare(family.get(0)));
            // A refusal is left for the commit to throw.
            swap.plan().handle((plan, refusal) -> swap).join();
            stages.end("prepare");
            gameThread.run(() -> game.commit(swap));
        } else {
            gameThread.run(() -> reloads.bundles(family));
        }
        stages.end("commit");
        String labels = family.stream().map(jar -> jar.label().toString()).collect(Collectors.joining(", "));
        LOG.info("Swapped in {} {}", labels, stages);
    }
}
