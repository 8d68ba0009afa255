package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The demo's own bundle. */
class CannonTest {
    private static final int MUZZLE_HEIGHT = Playing.FLOOR - 24;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing play = new Playing(game);

    @BeforeEach
    void open() {
        game.open(Launcher.DEMO);
    }

    private static TestLevel range(String movement) {
        return Playing.yard(100).property("movement", movement).point("cannon", 160, MUZZLE_HEIGHT);
    }

    private void until(String actions, String state) {
        play.until(actions, () -> game.text("player.movement").equals(state));
    }

    @Test
    void itHoldsAPlayerUntilJumpAndShootsAlongItsLineUnderBothSideViewProviders() {
        for (String movement : List.of("arcade", "momentum")) {
            game.level(range(movement));
            until("right", "loaded");
            game.run("hold left 30", "expect player.x == 160", "expect cannon.complete == false");

            game.run("hold jump 1", "hold left 20");
            assertThat(game.number("player.x") - 160)
                    .as(movement)
                    .isCloseTo(20 * 7 / Math.sqrt(2), within(0.01))
                    .isCloseTo(MUZZLE_HEIGHT - game.number("player.y"), within(0.01));

            until("", "grounded");
            until("left", "loaded");
        }
    }

    @Test
    void aWallEndsTheFlight() {
        game.level(range("arcade").solid(224, 0, 4, Playing.FLOOR));
        until("right", "loaded");

        game.run("hold jump 1", "wait 14");

        assertThat(game.run("get player.x player.movement")).isEqualTo("215 airborne");
    }

    @Test
    void switchingTheBundleOffSetsItsPassengerFree() {
        game.level(range("arcade"));
        until("right", "loaded");

        game.run("disable highland");

        play.runTo(260);
    }

    @Test
    void aMissInTheSteamworksIsBlownBackForAnotherTry() {
        game.level(Launcher.DEMO.resolve("levels/steamworks.tmx"));
        game.run("set player.x 2880", "set player.y 484");

        play.runTo(game.number("firstCannon.x") - 16);
        play.until("", "player.grounded");
        until("right", "loaded");

        assertThat(game.number("player.x")).isEqualTo(game.number("firstCannon.x"));
    }

    @Test
    void aSwapAndARewindInMidFlightChangeNothing() {
        game.level(range("arcade"));
        until("right", "loaded");
        game.run("hold jump 1", "wait 8");
        String hash = game.hash();

        game.swap(game.jar("highland"));
        game.run("wait 60", "rewind 60");

        assertThat(game.hash()).isEqualTo(hash);
    }
}
