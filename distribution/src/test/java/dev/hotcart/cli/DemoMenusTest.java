package dev.hotcart.cli;

import dev.hotcart.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The screens around the demo game. */
class DemoMenusTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aScriptGoesStraightIntoPlayAndAPersonGetsTheTitleItsMusicAndEveryLevelInOrder() {
        game.open(Launcher.DEMO);
        game.run("wait 5", "expect ui.screen == none", "expect tick == 5", "expect playlist.music != title");

        game.engine().greet();
        game.run("wait 2", "expect ui.screen == title", "menu levels", "wait 2", "expect playlist.music == title");
        for (String level : List.of("meadow", "steamworks", "circuit", "castle", "manor", "courtyard", "finale")) {
            game.run("expect ui.focus == " + level, "hold down 1", "wait 1");
        }
        game.run("hold up 1", "hold confirm 1", "wait 3", "expect ui.screen == none", "expect playlist.music != title");
        game.run("menu ending", "wait 2", "expect playlist.music == ending");
    }
}
