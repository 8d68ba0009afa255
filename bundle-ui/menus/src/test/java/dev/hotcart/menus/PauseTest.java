package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PauseTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void start() {
        game.level(Sitting.floor());
        game.run("set language.code en");
    }

    @Test
    void pauseOpensAndClosesTheMenuAndTheWorldStandsStillBehindIt() {
        game.run("wait 5", "expect ui.screen == none", "expect ui.focus == none", "hold pause 1");
        assertThat(game.run("get ui.screen ui.focus tick")).isEqualTo("pause resume 6");
        String hash = game.hash();

        game.run("hold right jump 30", "hold pause 1", "expect ui.screen == none");
        assertThat(game.hash()).isEqualTo(hash);
        game.run("wait 4", "expect tick == 10");
    }

    @Test
    void aNewLevelOrASaveIsPlayedFromItsFirstTickThoughTheOldGameWasPaused() {
        game.run("hold right 10", "save ten.save", "hold right 10");
        String unbroken = game.hash();

        game.run("hold pause 1", "load ten.save", "hold right 10");
        assertThat(game.hash()).isEqualTo(unbroken);

        game.run("hold pause 1");
        game.level(Sitting.floor());
        game.run("hold right 20");
        assertThat(game.hash()).isEqualTo(unbroken);
    }

    @Test
    void aPauseThatIsOpenedOnANewLevelStays() {
        game.level(Sitting.floor());
        game.run("menu pause", "wait 3", "expect ui.screen == pause", "expect tick == 0");
    }

    @Test
    void aRewindLeavesTheGamePaused() {
        game.run("wait 5", "hold pause 1", "rewind 6", "wait 3", "expect ui.screen == pause", "expect tick == 0");
    }

    @Test
    void aHeldPauseOpensTheMenuOnce() {
        game.run("hold pause 90", "expect ui.screen == pause", "expect tick == 1");
    }

    @Test
    void goingBackReturnsToTheButtonThatWasChosen() {
        Sitting.act(game, "pause");
        Sitting.choose(game, "options");
        Sitting.choose(game, "controls");
        Sitting.act(game, "back");
        assertThat(game.run("get ui.screen ui.focus")).isEqualTo("options controls");
        Sitting.act(game, "pause");
        assertThat(game.run("get ui.screen ui.focus")).isEqualTo("pause options");
    }

    @Test
    void theOpenScreenAndItsFocusSurviveASwapOfTheMenusAndOfTheirContract() {
        Sitting.act(game, "pause");
        Sitting.choose(game, "options");
        Sitting.act(game, "down");
        for (String bundle : List.of("menus", "ui-api")) {
            game.swap(game.jar(bundle));
            game.run("wait 3");
            assertThat(game.run("get ui.screen ui.focus tick")).isEqualTo("options effects 1");
        }
        Sitting.act(game, "back");
        assertThat(game.run("get ui.screen ui.focus")).isEqualTo("pause options");
    }

    @Test
    void theWorldRunsOnWhileTheMenusAreSwitchedOff() {
        game.run("hold pause 1", "disable ui", "wait 5", "expect tick == 6");
        game.run("enable ui", "wait 5", "expect tick == 6", "expect ui.screen == pause");
    }

    @Test
    void aRecordingMadeThroughMenusPlaysBackToItsHash() throws IOException {
        game.run("hold right 20");
        Sitting.act(game, "pause", "down", "up", "confirm");
        game.run("hold right jump 20", "record run.script");
        String hash = game.hash();

        game.run(Files.readString(game.folder().resolve("run.script")));
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void restartingPutsThePlayerBackAndClosesTheMenu() {
        game.run("wait 10", "set player.x 200");
        Sitting.act(game, "pause");
        Sitting.choose(game, "restart");
        game.run("expect ui.screen == none", "expect player.x == 64");
    }

    @Test
    void anUnknownScreenIsRefusedAndLeavesTheOpenOneAlone() {
        game.run("hold pause 1", "hold down 1");
        assertThat(game.failure("menu nowhere")).contains("no running bundle has a screen called \"nowhere\"");
        assertThat(game.run("get ui.screen ui.focus")).isEqualTo("pause inventory");
    }

    @Test
    void anyInputLeavesAFocusOnEveryScreenThatHasButtons() {
        Random random = new Random(8);
        TestPlayer player = new TestPlayer(game);
        List<Button> buttons = List.of(
                Button.UP,
                Button.DOWN,
                Button.DOWN,
                Button.LEFT,
                Button.RIGHT,
                Button.ENTER,
                Button.ESCAPE,
                Button.MOUSE_LEFT);
        Set<String> seen = new TreeSet<>();
        for (int i = 0; i < 600; i++) {
            player.devices().point(100 + random.nextInt(184), random.nextInt(216));
            player.tap(buttons.get(random.nextInt(buttons.size())));
            String screen = game.text("ui.screen");
            seen.add(screen);
            assertThat(game.text("ui.focus").equals("none"))
                    .isEqualTo(Set.of("none", "rebind").contains(screen));
        }
        assertThat(seen).contains("none", "pause", "options", "inventory");
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR"));
    }
}
