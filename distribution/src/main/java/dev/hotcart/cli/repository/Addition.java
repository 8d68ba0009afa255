package dev.hotcart.cli.repository;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/** Works out a game's add-ons after some are added, and fetches them. It writes nothing until {@link #commit}. */
final class Addition {
    private final GameFile game;
    private final LockFile before;
    private final Sources sources;

    /** The jars in hand and where each came from, by the candidate that stands for it. */
    private final Map<Candidate, Held> held = new LinkedHashMap<>();

    private record Held(BundleJar jar, String repository) {}

    Addition(GameFile game, Sources sources) {
        this.game = game;
        this.before = LockFile.read(requireNonNull(game.folder()));
        this.sources = sources;
    }

    /**
     * @param update whether the add-ons that are wished for, or else all, move to their newest versions
     */
    LockFile resolve(List<Wish> asked, boolean update) {
        boolean updateAll = update && asked.isEmpty();
        List<Wish> wishes = updateAll
                ? before.entries().stream()
                        .filter(LockFile.Entry::wanted)
                        .map(entry -> Wish.of(entry.name()))
                        .toList()
                : asked;
        Map<String, Candidate> pinned = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, List<Candidate>> wanted = new LinkedHashMap<>();
        for (LockFile.Entry entry : before.entries()) {
            boolean moves = updateAll
                    || wishes.stream()
                            .filter(wish -> wish.name().equalsIgnoreCase(entry.name()))
                            .anyMatch(wish -> update || !wish.accepts(Version.parseVersion(entry.version())));
            // The version that an add-on moves from may have been withdrawn.
            Optional<BundleJar> present = before.jar(entry);
            if (!moves || present.isPresent()) {
                Candidate have = hold(
                        entry, present.orElseGet(() -> sources.pinned(entry).fetch(before.place(entry))));
                pinned.put(entry.name(), have);
                if (entry.wanted()) {
                    wanted.put(entry.name(), List.of(have));
                }
            }
        }
        Map<Candidate, Offer> offers = new LinkedHashMap<>();
        for (Wish wish : wishes) {
            Candidate have = pinned.get(wish.name());
            if (have != null && !update && wish.accepts(have.version())) {
                wanted.put(have.name(), List.of(have));
                continue;
            }
            sources.offers().forEach(offer -> offers.put(offer.bundle(), offer));
            List<Candidate> fitting =
                    wish.among(sources.offers()).stream().map(Offer::bundle).toList();
            wanted.put(fitting.get(0).name(), fitting);
        }

        Stream<Candidate> available = Stream.concat(pinned.values().stream(), offers.keySet().stream());
        Resolver resolver = new Resolver(
                given(),
                updateAll
                        ? available
                                .sorted(Comparator.comparing(Candidate::version).reversed())
                                .toList()
                        : available.toList());
        Map<String, LockFile.Entry> entries = new TreeMap<>();
        for (Candidate choice : resolver.resolve(List.copyOf(wanted.values()))) {
            Held jar = held.computeIfAbsent(choice, offered -> fetch(requireNonNull(offers.get(offered))));
            entries.put(
                    choice.name(),
                    new LockFile.Entry(
                            choice.name(),
                            choice.version().toString(),
                            Canonical.checksum(jar.jar().bytes()),
                            jar.repository(),
                            wanted.containsKey(choice.name()),
                            resolver.needsOf(choice)));
        }
        return new LockFile(before.folder(), List.copyOf(entries.values()));
    }

    private List<Candidate> given() {
        Optional<Path> own = GameBundle.jarOf(game);
        Stream<Candidate> built = Sources.builtJars(game).stream()
                .map(jar -> own.equals(Optional.of(jar.label().source()))
                        ? Candidate.of(jar).rebuilt()
                        : Candidate.of(jar));
        return Stream.concat(Stream.of(Candidate.host()), built).toList();
    }

    private Candidate hold(LockFile.Entry entry, BundleJar jar) {
        Candidate candidate = Candidate.of(jar);
        held.put(candidate, new Held(jar, entry.repository()));
        return candidate;
    }

    private Held fetch(Offer offer) {
        LockFile.Entry entry = before.find(offer.name()).orElse(null);
        if (entry != null
                && Version.parseVersion(entry.version()).equals(offer.bundle().version())
                && !entry.sha256().equals(offer.sha256())) {
            throw new Problem(offer.source() + " has other bytes for " + entry + " than " + LockFile.NAME
                    + " pins; if you trust them, remove " + entry.name() + " and add it again");
        }
        Optional<BundleJar> present = Optional.ofNullable(entry)
                .filter(same -> same.sha256().equals(offer.sha256()))
                .flatMap(before::jar);
        return new Held(
                present.orElseGet(() -> offer.fetch(before.folder())),
                offer.source().from(before.folder()));
    }

    /** Writes the jars, then the lock file that makes them count, and then deletes the jars that no longer do. */
    void commit(LockFile after) {
        Map<String, byte[]> bytes = new HashMap<>();
        held.values()
                .forEach(each -> bytes.put(
                        Canonical.checksum(each.jar().bytes()), each.jar().bytes()));
        for (LockFile.Entry entry : after.entries()) {
            if (after.jar(entry).isEmpty()) {
                Disk.write(after.place(entry), requireNonNull(bytes.get(entry.sha256())));
                System.out.println((before.entries().contains(entry) ? "Restored " : "Added ") + entry);
            } else if (!before.entries().stream()
                    .map(LockFile.Entry::sha256)
                    .toList()
                    .contains(entry.sha256())) {
                System.out.println("Added " + entry);
            }
        }
        replace(before, after);
    }

    static void replace(LockFile before, LockFile after) {
        if (after.equals(before)) {
            return;
        }
        after.write();
        List<Path> kept = after.entries().stream().map(after::place).toList();
        for (LockFile.Entry entry : before.entries()) {
            if (!kept.contains(before.place(entry))) {
                try {
                    Files.deleteIfExists(before.place(entry));
                } catch (IOException e) {
                    throw Disk.problem(before.place(entry), "deleted", e);
                }
                System.out.println("Removed " + entry);
            }
        }
    }
}
