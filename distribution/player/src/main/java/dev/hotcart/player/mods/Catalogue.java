package dev.hotcart.player.mods;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Mod;
import dev.hotcart.api.ModCatalogue;
import dev.hotcart.api.Problem;
import dev.hotcart.player.repository.Index;
import dev.hotcart.player.repository.Location;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.game.ModPolicy;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.view.ModChoice;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Browses and installs. A job runs on a thread of its own, and hands its result to the game's, which alone changes these fields. */
final class Catalogue implements ModCatalogue {
    private static final Logger LOG = LoggerFactory.getLogger(Catalogue.class);

    private final PlayersMods mods;
    private final ModPolicy policy;
    private Stage stage = Stage.CLOSED;
    private String failure = "";
    private List<Offer> listed = List.of();
    private List<Offer> plan = List.of();
    private List<Mod> shownPlan = List.of();
    private AtomicLong arrived = new AtomicLong();

    /** The job whose result is awaited. */
    private @Nullable Job job;

    private List<Mod> offers = List.of();

    /** The player's mods when {@link #offers} was worked out, or null if that must be done again. */
    private @Nullable List<Mod> offersBeside;

    private static final class Job {
        @Nullable
        Thread thread;
    }

    Catalogue(PlayersMods mods, ModPolicy policy) {
        this.mods = mods;
        this.policy = policy;
    }

    /** @param work returns what the game's thread is to do with its result */
    private void start(Stage during, Supplier<Runnable> work) {
        Job started = new Job();
        job = started;
        stage = during;
        failure = "";
        // A thread that a bundle's call made would keep that bundle in memory.
        mods.later(() -> {
            if (started.equals(job)) {
                Thread thread = new Thread(() -> finish(started, attempt(work)), "hotcart-mods");
                thread.setDaemon(true);
                started.thread = thread;
                thread.start();
            }
        });
    }

    private Runnable attempt(Supplier<Runnable> work) {
        try {
            return work.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            return () -> fail(e);
        }
    }

    private void finish(Job finished, Runnable result) {
        mods.later(() -> {
            if (finished.equals(job)) {
                job = null;
                rest();
                result.run();
            }
        });
    }

    private void rest() {
        stage = listed.isEmpty() ? Stage.CLOSED : Stage.OPEN;
    }

    /** What follows the cause is advice for a game's makers. */
    private void fail(Throwable thrown) {
        String message = thrown instanceof Problem problem ? problem.getMessage() : thrown.toString();
        LOG.warn("{}", message, thrown);
        failure = Index.printable(message).replaceFirst("; .*", "");
    }

    private Shopping shopping() {
        return new Shopping(
                mods.game().lifecycle().installed().stream()
                        .map(Installed::jar)
                        .filter(jar -> jar.label().rank() != Rank.MOD)
                        .toList(),
                mods.files().stream()
                        .flatMap(mod -> Stream.ofNullable(mod.jar()))
                        .toList(),
                listed,
                policy);
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public List<String> repositories() {
        return policy.repositories().stream().map(URI::toString).toList();
    }

    /** All or none, since a later repository could otherwise stand in for an earlier one that is down. */
    @Override
    public void browse() {
        cancel();
        start(Stage.BUSY, () -> {
            List<Offer> found = repositories().stream()
                    .flatMap(address -> Index.read(Location.of(address, Path.of(""))).stream())
                    .toList();
            return () -> {
                listed = found;
                offersBeside = null;
                stage = Stage.OPEN;
            };
        });
    }

    @Override
    public List<Mod> offers() {
        if (!mods.list().equals(offersBeside)) {
            offersBeside = mods.list();
            offers = shopping().shown();
        }
        return offers;
    }

    @Override
    public void choose(String name) {
        cancel();
        Shopping shopping = shopping();
        Set<String> running =
                Lineup.installed(mods.game()).stream().map(BundleJar::name).collect(Collectors.toSet());
        start(Stage.BUSY, () -> {
            List<Offer> needed = shopping.plan(name, running);
            return () -> {
                plan = needed;
                shownPlan = needed.stream().map(shopping::describe).toList();
                stage = Stage.PLANNED;
            };
        });
    }

    @Override
    public List<Mod> plan() {
        return shownPlan;
    }

    @Override
    public long size() {
        return plan.stream().mapToLong(Offer::size).sum();
    }

    @Override
    public void confirm() {
        if (stage != Stage.PLANNED) {
            return;
        }
        List<Offer> confirmed = plan;
        AtomicLong count = new AtomicLong();
        arrived = count;
        start(Stage.DOWNLOADING, () -> {
            List<BundleJar> jars = new ArrayList<>();
            for (Offer offer : confirmed) {
                long before = count.get();
                Path place = mods.folders()
                        .placeFor(offer.name(), offer.bundle().version().toString());
                jars.add(offer.fetch(place, bytes -> count.set(before + bytes)).asMod());
            }
            return () -> install(jars);
        });
    }

    /** The versions that they replace stay on disk until the new ones run. */
    private void install(List<BundleJar> jars) {
        List<ModFile> before = mods.files();
        ModChoice choice = mods.copyOfChoice();
        List<Path> written = new ArrayList<>();
        try {
            for (BundleJar jar : jars) {
                Path place = jar.label().source();
                if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                    throw new Problem(place + " is in the way, so remove it first");
                }
                Disk.write(place, jar.bytes());
                written.add(place);
            }
            List<Mod> failed = mods.welcome(jars);
            if (!failed.isEmpty()) {
                Mod first = failed.stream()
                        .min(Comparator.comparingInt(mod -> mod.needs().size()))
                        .orElseThrow();
                throw new Problem(first.title() + " cannot run: " + first.reason());
            }
            before.stream()
                    .filter(old -> jars.stream().anyMatch(jar -> jar.name().equals(old.name())))
                    .filter(old -> old.path()
                            .equals(mods.folders()
                                    .placeFor(
                                            old.name(),
                                            requireNonNull(old.jar()).label().version())))
                    .forEach(old -> delete(old.path()));
        } catch (Problem problem) {
            written.forEach(Catalogue::delete);
            mods.restore(choice);
            fail(problem);
        }
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            LOG.warn("{}", Disk.problem(file, "deleted", e).getMessage());
        }
    }

    @Override
    public double progress() {
        return Math.min(1, arrived.get() / (double) Math.max(1, size()));
    }

    @Override
    public void cancel() {
        Thread running = job == null ? null : job.thread;
        if (running != null) {
            running.interrupt();
        }
        job = null;
        failure = "";
        plan = List.of();
        shownPlan = List.of();
        rest();
    }

    @Override
    public String failure() {
        return failure;
    }
}
