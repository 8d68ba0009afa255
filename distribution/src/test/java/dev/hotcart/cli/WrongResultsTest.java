package dev.hotcart.cli;

import static dev.hotcart.cli.Playing.FLOOR;
import static dev.hotcart.cli.Playing.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a player brings into a level, and values that a person sets, in a game with all the shipped bundles. */
class WrongResultsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private void startBeforeAnExit() {
        game.write("cave.tmx", yard(50).point("shell", 200, FLOOR).xml());
        game.level(yard(100).point("exit", 400, FLOOR).with("level", "cave.tmx"));
    }

    @Test
    void aButtonThatIsStillHeldIsNoNewPressAfterAnExitARestartOrADeath() {
        for (String movement : List.of("arcade", "momentum")) {
            game.run("use " + movement);
            startBeforeAnExit();
            game.run("hold jump attack 90");

            for (String cause : List.of("set player.x 400", "restart", "set player.health 0")) {
                game.run(cause, "hold jump attack " + (cause.contains("health") ? 66 : 4));

                assertThat(game.run("get player.x player.grounded player.attack"))
                        .as(movement + ": " + cause)
                        .isEqualTo("50 true ready");
            }
            game.run("wait 1", "hold jump 3", "expect player.vy < 0");
        }
    }

    @Test
    void gameOverAndRestartGiveBackWhatThePlayerArrivedWith() {
        startBeforeAnExit();
        game.run("give key", "set player.lives 2", "set player.shells 7", "set player.x 400", "wait 2");
        String brought = "get player.x player.lives player.shells player.items";
        assertThat(game.run(brought)).isEqualTo("50 2 7 key:1");

        game.run("set player.x 200", "give apple", "wait 2", "expect player.shells == 8", "restart");
        assertThat(game.run(brought)).isEqualTo("50 2 7 key:1");

        game.run(
                "set player.x 200",
                "set player.lives 1",
                "set player.health 0",
                "wait 70",
                "expect ui.screen == game-over",
                "wait 150");
        assertThat(game.run(brought)).isEqualTo("50 2 7 key:1");
    }

    @Test
    void aRestartNeverLeavesThePlayerWithNoLives() {
        startBeforeAnExit();
        game.run("set player.lives 0", "set player.x 400", "wait 2", "expect player.x == 50", "restart");

        assertThat(game.number("player.lives")).isEqualTo(3);
    }

    @Test
    void anythingWhoseHealthIsSetToZeroDiesExceptADummy() {
        List<String> kinds = List.of("walker", "bat", "knight", "skeleton", "boss", "guard", "drone", "candle");
        game.level(yard(50).point("dummy", 300, FLOOR));
        for (String kind : kinds) {
            game.run("spawn " + kind + " 700 " + FLOOR, "wait 1", "set " + kind + ".health 0", "wait 1");

            assertThat(game.failure("get " + kind + ".x")).contains(kind);
        }
        game.run("set dummy.health 0", "wait 2", "expect dummy.complete == true");
    }

    @Test
    void setRefusesWhatMakesNoSenseAndChangesNothing() {
        game.level(yard(50));
        String hash = game.hash();

        assertThat(game.failure("set player.weapon banana")).contains("banana", "whip");
        assertThat(game.failure("set player.arsenal.subWeapon banana")).contains("banana");
        assertThat(game.failure("set volumes.music 5")).contains("0 to 1");
        assertThat(game.failure("set volumes.ui -0.1")).contains("0 to 1");
        assertThat(game.failure("set language.code xx")).contains("en, pt");
        for (String count : List.of("lives", "hearts", "rings", "body.halfWidth", "health.invulnerable")) {
            assertThat(game.failure("set player." + count + " -1")).contains("0 or more");
        }

        assertThat(game.hash()).isEqualTo(hash);
        game.run(
                "expect volumes.music == 0.7",
                "set player.weapon Sword",
                "set player.subWeapon none",
                "set language.code pt-BR");
    }
}
