package dev.hotcart.cli.repository;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.NewFiles;
import dev.hotcart.player.repository.Candidate;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.player.repository.Resolver;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Versions;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** Works out a game's add-ons after some are added, and fetches them. It writes nothing until {@link #commit}. */
final class Addition {
    private final GameFile game;
    private final LockFile before;
    private final Sources sources;
    private final List<Wish> asked;
    private final boolean update;
    private final Selection selection;

    /** The jars in hand and where each came from, by the candidate that stands for it. */
    private final Map<Candidate, Held> held = new LinkedHashMap<>();

    /** The versions that the game has, by short name. */
    private final Map<String, Candidate> pinned = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** For each add-on that is asked for, now or earlier, the versions that would do. */
    private final Map<String, List<Candidate>> wanted = new LinkedHashMap<>();

    private record Held(BundleJar jar, String repository) {}

    /** With {@code update}, the add-ons that are asked for, or else all, move to their newest versions. */
    Addition(GameFile game, Sources sources, List<Wish> asked, boolean update) {
        this.game = game;
        this.before = LockFile.read(requireNonNull(game.folder()));
        this.sources = sources;
        this.asked = asked;
        this.update = update;
        this.selection = new Selection(sources, asked);
    }

    LockFile resolve() {
        before.entries().forEach(this::pin);
        List<Wish> open = new ArrayList<>();
        for (Wish wish : wishes()) {
            Candidate have = have(wish);
            if (have != null && !update) {
                wanted.put(have.name(), List.of(have));
            } else {
                open.add(wish);
            }
        }
        if (!open.isEmpty()) {
            selection.gather();
        }
        for (Wish wish : open) {
            List<Candidate> fitting = selection.fitting(wish, have(wish));
            wanted.put(fitting.get(0).name(), fitting);
        }
        LockFile after = choose();
        selection.passedOver(after).forEach(cause -> System.err.println("warning: " + cause));
        return after;
    }

    private boolean updatesAll() {
        return update && asked.isEmpty();
    }

    private List<Wish> wishes() {
        return updatesAll()
                ? before.entries().stream()
                        .filter(LockFile.Entry::wanted)
                        .map(entry -> Wish.of(entry.name()))
                        .toList()
                : asked;
    }

    private void pin(LockFile.Entry entry) {
        Optional<BundleJar> present = before.jar(entry);
        String symbolicName = present.map(BundleJar::symbolicName).orElse(entry.symbolicName());
        Wish wish = asked.stream()
                .filter(each -> each.isFor(entry.name(), symbolicName))
                .findFirst()
                .orElse(null);
        boolean moves =
                updatesAll() || (wish != null && (update || !wish.accepts(Version.parseVersion(entry.version()))));
        // The version that an add-on moves from may have been withdrawn.
        if (moves && present.isEmpty()) {
            selection.pin(entry, symbolicName, wish, true);
            return;
        }
        BundleJar jar = present.orElseGet(() -> Progress.fetch(sources.pinned(entry), before.place(entry)));
        selection.pin(entry, jar.symbolicName(), wish, moves);
        Candidate have = Candidate.of(jar);
        held.put(have, new Held(jar, entry.repository()));
        pinned.put(entry.name(), have);
        if (entry.wanted()) {
            wanted.put(entry.name(), List.of(have));
        }
    }

    /** The game's own version of what is wished for, if that would do. */
    private @Nullable Candidate have(Wish wish) {
        return pinned.values().stream()
                .filter(have -> wish.isFor(
                                have.name(),
                                requireNonNull(held.get(have)).jar().symbolicName())
                        && wish.accepts(have.version()))
                .findFirst()
                .orElse(null);
    }

    private LockFile choose() {
        Map<Candidate, Offer> offers = selection.allowed();
        Stream<Candidate> available = Stream.concat(pinned.values().stream(), offers.keySet().stream());
        Resolver resolver = new Resolver(
                given(),
                updatesAll()
                        ? available
                                .sorted(Comparator.comparing(Candidate::version, Versions.OLDEST_FIRST.reversed()))
                                .toList()
                        : available.toList(),
                selection.barred());
        Map<String, LockFile.Entry> entries = new TreeMap<>();
        for (Candidate choice : resolver.resolve(List.copyOf(wanted.values()))) {
            Held jar = held.computeIfAbsent(choice, offered -> fetch(requireNonNull(offers.get(offered))));
            entries.put(
                    choice.name(),
                    new LockFile.Entry(
                            choice.name(),
                            symbolicNameToPin(jar.jar()),
                            choice.version().toString(),
                            Canonical.checksum(jar.jar().bytes()),
                            jar.repository(),
                            wanted.containsKey(choice.name()),
                            resolver.needsOf(choice)));
        }
        return new LockFile(before.folder(), List.copyOf(entries.values()));
    }

    /** Fetching what a lock file pins, as after a clone, must not change the file. */
    private String symbolicNameToPin(BundleJar jar) {
        return asked.isEmpty() && !update
                ? before.find(jar.name()).map(LockFile.Entry::symbolicName).orElse("")
                : jar.symbolicName();
    }

    private List<Candidate> given() {
        Optional<Path> own = GameBundle.jarOf(game);
        Stream<Candidate> built = Sources.builtJars(game).stream()
                .map(jar -> own.equals(Optional.of(jar.label().source()))
                        ? Candidate.of(jar).rebuilt()
                        : Candidate.of(jar));
        return Stream.concat(Stream.of(Candidate.host()), built).toList();
    }

    private Held fetch(Offer offer) {
        LockFile.Entry entry = before.find(offer.name()).orElse(null);
        if (entry != null
                && offer.source().equals(sources.of(entry))
                && Version.parseVersion(entry.version()).equals(offer.bundle().version())
                && !entry.sha256().equals(offer.sha256())) {
            throw new Problem(offer.source() + " has other bytes for " + entry + " than " + LockFile.NAME
                    + " pins; if you trust them, remove " + entry.name() + " and add it again");
        }
        Optional<BundleJar> present = Optional.ofNullable(entry)
                .filter(same -> same.sha256().equals(offer.sha256()))
                .flatMap(before::jar);
        return new Held(
                present.orElseGet(() -> Progress.fetch(offer, before.folder())),
                offer.source().from(before.folder()));
    }

    /** The jars of a lock file that {@link #resolve} has given, each with the place that it is to have. */
    List<BundleJar> jars(LockFile after) {
        Map<String, byte[]> bytes = new HashMap<>();
        held.values()
                .forEach(each -> bytes.put(
                        Canonical.checksum(each.jar().bytes()), each.jar().bytes()));
        return after.entries().stream()
                .map(entry -> BundleJar.of(after.place(entry), requireNonNull(bytes.get(entry.sha256()))))
                .toList();
    }

    /** Whether the game would run other code than before. */
    boolean changesCode(LockFile after) {
        return !checksums(after).equals(checksums(before));
    }

    private static List<String> checksums(LockFile lock) {
        return lock.entries().stream().map(LockFile.Entry::sha256).toList();
    }

    /** Writes the jars, then the lock file that makes them count, and then deletes the jars that no longer do. */
    void commit(LockFile after) {
        List<String> news = new ArrayList<>();
        Map<Path, byte[]> replaced = new HashMap<>();
        try (NewFiles files = new NewFiles()) {
            for (BundleJar jar : jars(after)) {
                LockFile.Entry entry = after.find(jar.name()).orElseThrow();
                Optional<LockFile.Entry> old = before.find(entry.name());
                boolean known = checksums(before).contains(entry.sha256());
                if (!known || after.jar(entry).isEmpty()) {
                    news.add((known ? "Restored " : "Added ") + entry);
                }
                if (old.filter(each -> !sources.of(each).equals(sources.of(entry)))
                        .isPresent()) {
                    news.add(entry.name() + " now comes from " + sources.of(entry));
                }
                Path place = after.place(entry);
                if (!Files.exists(place)) {
                    files.write(place, jar.bytes());
                } else if (after.jar(entry).isEmpty()) {
                    if (old.map(before::place).filter(place::equals).isEmpty()) {
                        throw new Problem(place + " is in the way of " + entry + ", and " + LockFile.NAME
                                + " does not pin it; move it elsewhere");
                    }
                    replaced.put(place, jar.bytes());
                }
            }
            if (!after.equals(before)) {
                after.write();
            }
            files.keep();
        }
        // Should this fail, the lock file is right, and "add" fetches the jar again.
        replaced.forEach(Disk::write);
        news.forEach(System.out::println);
        deleteUnpinned(before, after);
    }

    /** A jar with other bytes than were pinned is someone's own work, and stays. */
    static void deleteUnpinned(LockFile before, LockFile after) {
        List<Path> kept = after.entries().stream().map(after::place).toList();
        for (LockFile.Entry entry : before.entries()) {
            if (!kept.contains(before.place(entry))) {
                try {
                    if (before.jar(entry).isPresent()) {
                        Files.delete(before.place(entry));
                    }
                } catch (IOException e) {
                    throw Disk.problem(before.place(entry), "deleted", e);
                }
                System.out.println("Removed " + entry);
            }
        }
    }
}
