package dev.hotcart.player;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledWorld;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.world.EarlyMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where Hotcart's own files are. The launcher names the home folder, which is laid out alike in the zip and in a
 * checkout's build, and is never written to.
 *
 * <pre>
 * bin/      the launchers
 * lib/      the class path of a running game
 * tools/    the command line, and the libraries that only it needs
 * bundles/  the shipped bundles
 * sdk/      the jars and poms that an add-on's Maven build needs and, in the zip, the API's sources
 * game/     the demo game, which a checkout keeps among its sources
 * </pre>
 */
public final class Home {
    /** The name of a folder of mods, beside an export's launcher or in the player's own folder. */
    public static final String MODS = "mods";

    private Home() {}

    /** Starts a game with its jars as they are, and reads its first map meanwhile. Its temporary files go when the JVM ends, if not before. */
    public static Engine start(GameFile game) {
        Optional<EarlyMap> first = game.firstLevel()
                .filter(level -> !level.contains(":") && !TiledWorld.isNamedBy(level))
                .map(level -> new EarlyMap(new FileAsset(Disk.resolve(requireNonNull(game.folder()), level))));
        Engine engine = Engine.start(game, shippedBundles());
        first.ifPresent(engine.game().simulation()::expect);
        engine.game().incidents().keepIn(profile(game).resolveSibling("faults"));
        Runtime.getRuntime().addShutdownHook(new Thread(engine.game().container()::deleteStorage, "hotcart-clean-up"));
        return engine;
    }

    public static List<Path> shippedBundles() {
        return filesIn(property("hotcart.bundles").orElseGet(() -> folder().resolve("bundles")), ".jar");
    }

    public static Path demo() {
        return property("hotcart.demo")
                .or(() -> checkout().map(root -> root.resolve("distribution/game")))
                .orElseGet(() -> folder().resolve("game"));
    }

    public static Path folder() {
        return property("hotcart.home")
                .orElseThrow(() ->
                        new Problem("the system property hotcart.home is not set; start Hotcart with its launcher"));
    }

    /** The root of the sources that Hotcart was built from, if it runs from them. */
    public static Optional<Path> checkout() {
        return property("hotcart.checkout");
    }

    /** The file of the player's preferences for a game, in the place that the system keeps for such files. */
    public static Path profile(GameFile game) {
        Path user = Path.of(System.getProperty("user.home"));
        Path usual = System.getProperty("os.name").startsWith("Mac")
                ? user.resolve("Library/Application Support")
                : user.resolve(".config");
        Path folder = Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                .filter(value -> !value.isBlank())
                .findFirst()
                .map(Path::of)
                .orElse(usual);
        return folder.resolve("hotcart")
                .resolve(game.id().orElseGet(() -> fileName(game)))
                .resolve("profile.toml");
    }

    /** The player's own folder of mods for a game. */
    public static Path mods(GameFile game) {
        return profile(game).resolveSibling(MODS);
    }

    /** A game's name as any file system can hold it. */
    public static String fileName(GameFile game) {
        String name = Normalizer.normalize(game.name(), Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? "game" : name;
    }

    /** The files of one ending directly inside a folder, in order. */
    public static List<Path> filesIn(Path folder, String ending) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Disk.problem(folder, "read", e);
        }
    }

    private static Optional<Path> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(Path::of);
    }
}
