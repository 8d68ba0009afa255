package dev.hotcart.cli;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where Hotcart's own files are. The launcher says, through system properties. */
final class Home {
    private Home() {}

    /** Starts a game with the shipped bundles to choose from. It is closed when the JVM ends, if not before. */
    static Engine start(GameFile game) {
        Engine engine = Engine.start(game, shippedBundles());
        Runtime.getRuntime().addShutdownHook(new Thread(engine.game().container()::deleteStorage, "hotcart-clean-up"));
        return engine;
    }

    private static List<Path> shippedBundles() {
        return filesIn(property("hotcart.bundles"), ".jar");
    }

    static Path demo() {
        return property("hotcart.demo");
    }

    /** The file of the player's preferences for a game, in the place that the system keeps for such files. */
    static Path profile(GameFile game) {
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
                .resolve(game.name().replaceAll("[^\\p{L}\\p{N}]+", "-"))
                .resolve("profile.toml");
    }

    /** The files of one ending directly inside a folder, in order. */
    static List<Path> filesIn(Path folder, String ending) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Disk.problem(folder, "read", e);
        }
    }

    private static Path property(String name) {
        String value = System.getProperty(name);
        if (value == null) {
            throw new Problem("the system property " + name + " is not set; start Hotcart with its launcher");
        }
        return Path.of(value);
    }
}
