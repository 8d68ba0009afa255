package dev.hotcart.scenes;

import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.stream.Stream;

/** A game with scene files, and a floor on which the player stands at x = 40. */
final class Stage {
    private Stage() {}

    static TestLevel floor() {
        return new TestLevel(60, 14).solid(0, 192, 960, 32).point("player", 40, 192);
    }

    /** Opens a game whose scene {@code tale} is this text. */
    static void open(TestGame game, TestLevel level, String tale) {
        game.write("assets/scenes/tale.toml", tale);
        game.write("first.tmx", level.xml());
        game.write("game.toml", "level = 'first.tmx'");
        game.open(game.folder());
    }

    static void edit(TestGame game, String tale) {
        game.write("assets/scenes/tale.toml", tale);
        new Reloads(game.engine().game(), List.of()).assets();
    }

    /** Lets go, and then presses each action in turn. */
    static void press(TestGame game, String... actions) {
        Stream.of(actions).forEach(action -> game.run("wait 1", "hold " + action + " 1"));
    }
}
