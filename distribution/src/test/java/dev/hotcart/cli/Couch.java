package dev.hotcart.cli;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;

/** Opens small games for several people. Their levels have a floor, and one place to start. */
final class Couch {
    static final int FLOOR = 160;

    private Couch() {}

    static TestLevel room(int columns) {
        return new TestLevel(columns, 14).solid(0, FLOOR, columns * 16, 32).point("player", 60, FLOOR);
    }

    static void open(TestGame game, String settings, TestLevel level) {
        game.write("one.tmx", level.xml());
        game.write("game.toml", "level = 'one.tmx'\n" + settings);
        game.open(game.folder());
    }

    /** Counts the events of a class in {@code tally.heard}. */
    static void count(TestGame game, String event) {
        game.swap(new TestBundle("counter")
                .declaring("public static final class Tally { public int heard; }")
                .registering("""
                registry.singleton(Tally.class, Scope.WORLD);
                registry.on("count", %s.class, (world, event) -> world.singleton(Tally.class).heard++);
                """.formatted(event)));
    }
}
