package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.player.Home;
import dev.hotcart.player.repository.Index;
import dev.hotcart.player.repository.Location;
import dev.hotcart.player.repository.Offer;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The game and the repositories that a command works with. Each index is read once, when it is first needed. */
final class Sources {
    @Option(names = "--game", paramLabel = "GAME", description = "A game's folder. The default is the current one.")
    private Path game = Path.of(".");

    @Option(
            names = "--repo",
            paramLabel = "DIR_OR_URL",
            description = "A repository; may be repeated. The default is those that the game's add-ons came from.")
    private List<String> named = new ArrayList<>();

    private final Map<Location, List<Offer>> indexes = new HashMap<>();

    GameFile game() {
        return GameFile.read(game);
    }

    LockFile lock() {
        return LockFile.read(
                Files.isRegularFile(game)
                        ? Disk.folderOf(game)
                        : game.toAbsolutePath().normalize());
    }

    /** The game's bundles other than add-ons, less any of its own that have yet to be built. */
    static List<BundleJar> builtJars(GameFile game) {
        List<BundleJar> own = GameBundle.listedJars(game).stream()
                .filter(Files::exists)
                .map(BundleJar::read)
                .toList();
        return Stream.concat(own.stream(), Home.shippedBundles().stream().map(BundleJar::read))
                .toList();
    }

    /** Everything on offer, by name and then the newest first. */
    List<Offer> offers() {
        List<Location> locations = named.isEmpty() ? remembered() : given();
        if (locations.isEmpty()) {
            throw new Problem("no repository is known; name one with --repo, as a folder or a URL");
        }
        return locations.stream().flatMap(this::offersOf).sorted(Offer.ORDER).toList();
    }

    /** The very bytes that a lock file pins: from a repository that was named, or else from where they first came. */
    Offer pinned(LockFile.Entry entry) {
        List<Location> locations =
                Stream.concat(given().stream(), Stream.of(of(entry))).distinct().toList();
        return locations.stream()
                .flatMap(this::offersOf)
                .filter(offer -> offer.sha256().equals(entry.sha256()))
                .findFirst()
                .orElseThrow(() -> new Problem(entry + " is not in " + locations.get(0) + " with the SHA-256 that "
                        + LockFile.NAME
                        + " pins; name a repository that has it with --repo, or move on with \"hotcart add --update "
                        + entry.name() + "\""));
    }

    /** Where an add-on came from. */
    Location of(LockFile.Entry entry) {
        return Location.of(entry.repository(), lock().folder());
    }

    /** The repositories that the command names. */
    List<Location> given() {
        return named.stream()
                .map(typed -> Location.of(typed, Path.of("")))
                .distinct()
                .toList();
    }

    private List<Location> remembered() {
        return lock().entries().stream().map(this::of).distinct().toList();
    }

    Stream<Offer> offersOf(Location location) {
        return indexes.computeIfAbsent(location, Index::read).stream();
    }
}
