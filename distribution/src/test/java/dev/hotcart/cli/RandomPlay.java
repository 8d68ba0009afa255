package dev.hotcart.cli;

import dev.hotcart.level.FileAsset;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Random play for the demo game. */
final class RandomPlay {
    static final List<String> DOMAINS = List.of("physics", "combat", "stealth", "ui", "audio");

    private static final List<String> MOVES = List.of(
            "wait",
            "hold right",
            "hold right",
            "hold right jump",
            "hold right jump",
            "hold left",
            "hold left jump",
            "hold jump",
            "hold down",
            "hold right down",
            "hold down jump",
            "hold up",
            "hold attack",
            "hold right attack",
            "hold sub",
            "hold interact",
            "hold cycle");

    private RandomPlay() {}

    /** One {@code hold} or {@code wait} line, which mostly heads right. */
    static String random(Random random) {
        return MOVES.get(random.nextInt(MOVES.size())) + " " + (1 + random.nextInt(30));
    }

    /** The {@code hold} and {@code wait} lines of a level's recording. */
    static List<String> recordedInputs(String level) {
        Path recording =
                Launcher.DEMO.resolve(level.replace("levels/", "recordings/").replace(".tmx", ".script"));
        return !Files.exists(recording)
                ? List.of()
                : Disk.text(new FileAsset(recording))
                        .lines()
                        .filter(line -> line.startsWith("hold ") || line.startsWith("wait "))
                        .toList();
    }

    /** The warnings and errors that a game has logged. */
    static List<String> troubles(TestGame game) {
        return game.log().stream()
                .filter(line -> line.startsWith("WARN") || line.startsWith("ERROR"))
                .distinct()
                .toList();
    }

    /** The demo's levels, relative to its folder. */
    static List<String> demoLevels() {
        return Home.filesIn(Launcher.DEMO.resolve("levels"), ".tmx").stream()
                .map(level -> "levels/" + level.getFileName())
                .toList();
    }
}
