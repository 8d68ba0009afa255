package dev.hotcart.menus;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.stream.Stream;

/** What most tests of the menus begin with. */
final class Sitting {
    private Sitting() {}

    /** A floor, with the player standing on it at x = 64. */
    static TestLevel floor() {
        return new TestLevel(60, 14).solid(0, 192, 960, 32).point("player", 64, 192);
    }

    /** Presses and lets go of each action in turn, as a script does. */
    static void act(TestGame game, String... actions) {
        Stream.of(actions).forEach(action -> game.run("hold " + action + " 1", "wait 1"));
    }

    /** Moves the focus down to a button, and confirms. */
    static void choose(TestGame game, String id) {
        for (int i = 0; i < 30 && !game.text("ui.focus").equals(id); i++) {
            act(game, "down");
        }
        game.run("expect ui.focus == " + id);
        act(game, "confirm");
    }
}
