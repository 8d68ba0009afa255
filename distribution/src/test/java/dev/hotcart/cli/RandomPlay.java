package dev.hotcart.cli;

import java.util.List;
import java.util.Random;

/** Random play for the demo game. */
final class RandomPlay {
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
            "hold cycle");

    private RandomPlay() {}

    /** One {@code hold} or {@code wait} line, which mostly heads right. */
    static String random(Random random) {
        return MOVES.get(random.nextInt(MOVES.size())) + " " + (1 + random.nextInt(30));
    }

    /** The demo's levels, relative to its folder. */
    static List<String> demoLevels() {
        return Home.filesIn(Launcher.DEMO.resolve("levels"), ".tmx").stream()
                .map(level -> "levels/" + level.getFileName())
                .toList();
    }
}
