package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.view.DeviceState;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SeatDevicesTest {
    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private TestPlayer open(String settings) {
        Couch.open(game, "bundles = ['arcade', 'menus']\n" + settings, Couch.room(30));
        return new TestPlayer(game);
    }

    private List<String> poll() {
        return game.engine().game().actionMap().poll();
    }

    @Test
    void aloneEveryKeyAndPadDrivesTheFirstSeat() {
        DeviceState devices = open("").devices();

        devices.button(Button.RIGHT, true);
        devices.button(Button.PAD_X, true);
        devices.tilt(Axis.LEFT_Y, -0.96);

        assertThat(poll()).containsExactly("attack", "move-y=-1", "right");
    }

    @Test
    void eachSeatHasItsOwnKeysPadAndDeadZone() {
        DeviceState devices = open("players = 3").devices();
        devices.button(Button.A, true);
        devices.button(Button.RIGHT, true);
        devices.pad(3).button(Button.PAD_X, true);
        devices.pad(1).tilt(Axis.LEFT_X, 0.19);
        assertThat(poll()).containsExactly("2:right", "3:attack", "left", "move-x=0.2");

        game.run("pad 3 1", "dead-zone 3 0.2", "bind 2:jump a");
        devices.button(Button.RIGHT, false);

        assertThat(poll()).containsExactly("2:jump", "attack");
    }

    @Test
    void aStickThatWasTakenOffADirectionDoesNotPressItAsAnAxis() {
        DeviceState devices = open("[controls]\nup = ['w']").devices();

        devices.tilt(Axis.LEFT_Y, -1);

        assertThat(poll()).isEmpty();
    }

    @Test
    void theSecondPlayerRebindsInTheMenuAndTheProfileKeepsIt(@TempDir Path home) {
        TestPlayer person = open("players = 2\n[controls]\n'2:attack' = 'p'");
        game.engine().useProfile(home.resolve("profile.toml"));
        game.run("menu controls");
        for (String label : List.of("Player 1", "Pad 2", "Jump")) {
            person.pointAt(label);
            person.tap(Button.MOUSE_LEFT);
        }
        person.tap(Button.O);
        game.engine().saveProfile();

        game.open(game.folder());
        game.engine().useProfile(home.resolve("profile.toml"));

        assertThat(game.run("bindings 2").lines()).contains("jump\to pad-a", "attack\tp");
        assertThat(game.run("bindings").lines()).contains("jump\tspace z pad-a", "left\ta pad-left stick-left");
        assertThat(game.engine().game().view().pad(2)).isEqualTo(3);
    }

    @Test
    void theHudThePromptAndTheInventoryAreEachPlayersOwn() {
        TestPlayer person = open("players = 2");
        game.run("set player2.lives 7", "give key 1 player2", "spawn switch 300 160", "set player2.x 300");
        assertThat(person.reading()).contains("[Slash] Switch");
        game.run("set player2.lives 8");
        assertThat(person.reading().lines()).contains("8").doesNotContain("3");

        person.tap(Button.UP);
        game.run("menu inventory");
        assertThat(person.reading()).contains("Player 2", "Brass key", "[Backspace] Back");
    }
}
