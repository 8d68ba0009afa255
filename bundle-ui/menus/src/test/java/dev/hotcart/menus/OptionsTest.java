package dev.hotcart.menus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OptionsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private TestPlayer player;

    @BeforeEach
    void start() {
        game.level(Sitting.floor());
        game.run("set language.code en");
        player = new TestPlayer(game);
    }

    private String binding(String action) {
        return game.run("bindings")
                .lines()
                .filter(line -> line.startsWith(action + "\t"))
                .map(line -> line.substring(action.length() + 1))
                .findFirst()
                .orElseThrow();
    }

    private void rebind(String action, Button button) {
        game.run("menu controls");
        Sitting.choose(game, action);
        game.run("expect ui.screen == rebind");
        player.tap(button);
        game.run("expect ui.screen == controls");
    }

    @Test
    void slidersSetTheVolumesInTenthsAndStopAtTheirEnds() {
        game.run("menu options");
        Sitting.act(game, "left", "left", "down", "right", "down");
        game.run("hold left 200");
        assertThat(game.run("get volumes.music volumes.effects volumes.ui")).isEqualTo("0.5 1 0");
    }

    @Test
    void theLanguageChangesAtOnce() {
        game.run("menu options");
        Sitting.choose(game, "language");
        assertThat(player.reading()).contains("Idioma", "Tela cheia");
    }

    @Test
    void aNewKeyReplacesTheOldKeysAndLeavesThePadAlone() {
        rebind("jump", Button.K);
        assertThat(binding("jump")).isEqualTo("k pad-a");
        rebind("jump", Button.PAD_LEFT_BUMPER);
        assertThat(binding("jump")).isEqualTo("pad-left-bumper k");

        player.pointAt("Reset all");
        player.tap(Button.MOUSE_LEFT);
        assertThat(binding("jump")).isEqualTo("space z pad-a");
    }

    @Test
    void theBackButtonLeavesTheControlsAndDoesNotRebindTheActionOfItsName() {
        game.run("menu options");
        Sitting.choose(game, "controls");
        TestPlayer.Written reset = player.pointAt("Reset all");
        Sitting.act(game, "left");
        assertThat(player.written()).anyMatch(text -> text.text().equals("Back") && text.y() == reset.y());

        Sitting.act(game, "confirm");

        game.run("expect ui.screen == options");
    }

    @Test
    void theButtonThatIsBoundDoesNotAlsoWorkTheMenu() {
        rebind("jump", Button.BACKSPACE);
        game.run("expect ui.focus == jump");
        player.tap(Button.DOWN);
        game.run("expect ui.focus == attack");
    }

    @Test
    void escapeOrWaitingLeavesTheBindingAsItWas() {
        rebind("jump", Button.ESCAPE);
        Sitting.act(game, "confirm");
        game.run("wait 290", "expect ui.screen == rebind", "wait 10", "expect ui.screen == controls");
        assertThat(binding("jump")).isEqualTo("space z pad-a");
    }

    @Test
    void aButtonThatMakesTwoActionsInOnePlaceIsWarnedOf() {
        game.run("menu controls");
        assertThat(player.reading()).as("jump and confirm share a pad button").doesNotContain("bound to both");
        rebind("jump", Button.X);
        assertThat(player.reading()).contains("Jump !", "[X] is bound to both Jump and Attack");
    }

    @Test
    void hintsShowTheButtonsOfTheDeviceInUse() {
        player.tap(Button.ESCAPE);
        assertThat(player.reading()).contains("[Enter] Choose");
        player.tap(Button.PAD_DOWN);
        assertThat(player.reading()).contains("[A] Choose", "[B] Back");
    }
}
