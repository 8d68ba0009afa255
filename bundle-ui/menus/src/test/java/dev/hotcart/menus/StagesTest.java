package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Level cards, secrets and the tally. */
class StagesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final OwnGame own = new OwnGame(game);

    /** A cave with two of three shells and one of two secrets on the way to its exit, and a lake after it. */
    private TestPlayer open() {
        game.write(
                "game/cave.tmx",
                Sitting.floor()
                        .point("shell", 100, 192)
                        .point("shell", 130, 192)
                        .point("shell", 130, 40)
                        .box("secret", 160, 150, 32, 42)
                        .named("nook")
                        .box("secret", 500, 20, 32, 32)
                        .point("exit", 260, 192)
                        .with("level", "lake.tmx")
                        .with("tally", true)
                        .xml());
        game.write("game/lake.tmx", Sitting.floor().property("card", true).xml());
        return own.asset("strings/game.en.toml", "level.lake = 'Still Lake'\ncard.lake = 'Mind the pike'")
                .open("level = 'cave.tmx'");
    }

    @Test
    void aSecretIsFoundOnceAndCountedForAMoment() {
        TestPlayer player = open();
        player.reading();

        game.run("set player.x 176", "wait 2", "expect nook.complete == true");
        assertThat(player.reading()).isEqualTo("1/2");
        game.run("wait 180", "set player.x 64", "wait 2", "set player.x 176", "wait 2");
        assertThat(player.reading()).isEmpty();
    }

    @Test
    void aPersonSeesTheTallyCountUpAndThenTheNextLevelsCard() {
        TestPlayer player = open();
        game.run("wait 600", "restart", "wait 120");
        player.hold(Button.RIGHT, 85);
        game.run("expect ui.screen == tally");
        long tick = game.engine().game().view().world().tick();
        assertThat(player.reading()).contains("Cave", "0:03", "0 / 2").doesNotContain("Still Lake");

        player.tap(Button.ENTER);
        player.steps(300);
        assertThat(player.reading()).contains("Shells", "2 / 3", "Secrets", "1 / 2");
        assertThat(game.engine().game().view().world().tick()).isEqualTo(tick);

        player.tap(Button.ENTER);
        player.steps(60);
        assertThat(player.reading().lines()).containsExactly("Still Lake", "Mind the pike");
        player.steps(150);
        assertThat(player.reading()).isEmpty();
        assertThat(own.complaints()).isEmpty();
    }

    @Test
    void aScriptRunsOnThroughTheTallyAndTheCard() {
        TestPlayer player = open();

        game.run("hold right 120", "expect level == lake", "expect ui.screen == none", "expect player.x > 100");

        game.run("menu tally", "wait 100");
        assertThat(player.reading()).contains("2 / 3");
    }

    @Test
    void aLoadEndsTheCard() {
        TestPlayer player = open();
        game.run("save before.save", "hold right 120");
        assertThat(player.reading()).contains("Still Lake");

        game.run("load before.save", "wait 1");

        assertThat(player.reading()).isEmpty();
    }
}
