package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Button;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestPlayer;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The console, as it is typed at. */
class ConsoleTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private String line() {
        return game.text("inspector.console.line.text");
    }

    @Test
    void aCommandRunsAndItsResultOrItsMistakeIsShownAfterIt() {
        Inspecting developer = new Inspecting(game, "console");
        developer.enter("set 'old & flag.x' 123.5 # a comment");
        developer.enter("get \"old & flag.x\"");
        developer.enter("gte tick");
        developer.enter("get 'tick");
        assertThat(developer.player.reading())
                .containsSubsequence("> get \"old & flag.x\"\n123.5\n> gte tick", "no command called", "not closed");
    }

    @Test
    void aCommandThatRunsTicksIsTypedOnlyOnce() {
        Inspecting developer = new Inspecting(game, "console");
        "hold right 30".chars().forEach(developer.player.devices()::type);
        developer.player.tap(Button.ENTER);
        game.run("expect tick < 40", "expect player.x > 600");
        assertThat(line()).isEmpty();
    }

    @Test
    void historyGoesBackAndForthAndKeepsTheLineThatWasBegun() {
        Inspecting developer = new Inspecting(game, "console");
        Stream.of("hash", "get tick", "hash").forEach(developer::enter);
        developer.player.type("se");
        developer.player.tap(Button.UP, Button.UP, Button.UP);
        assertThat(line()).isEqualTo("get tick");
        developer.player.tap(Button.DOWN, Button.DOWN, Button.DOWN);
        assertThat(line()).isEqualTo("se");
    }

    @Test
    void theLineIsEditedByWholeCharactersAndAHeldKeyRepeats() {
        TestPlayer player = new Inspecting(game, "console").player;
        player.type("a😀c");
        player.tap(Button.LEFT, Button.BACKSPACE, Button.HOME, Button.DELETE);
        player.type("b");
        assertThat(line()).isEqualTo("bc");
        player.type("0123456789");
        player.hold(Button.BACKSPACE, 60);
        assertThat(line()).isEqualTo("c");
    }

    @Test
    void tabCompletesCommandsAndTheirArguments() {
        TestPlayer player = new Inspecting(game, "console").player;
        Map<String, String> completions = Map.of(
                "disa", "disable ",
                "try USE ov", "try USE overhead ",
                "hold left ju", "hold left jump ",
                "set arcade.coy", "set arcade.coyoteTicks ",
                "get tick pl", "get tick player.",
                "get player.body.half", "get player.body.half",
                "get player.body.halfW", "get player.body.halfWidth ",
                "get \"old & flag.grou", "get \"old & flag.grounded\" ",
                "inspect ol", "inspect \"old & flag\" ",
                "hash zz", "hash zz");
        completions.forEach((typed, completed) -> {
            player.type(typed);
            player.tap(Button.TAB);
            assertThat(line()).isEqualTo(completed);
            player.hold(Button.BACKSPACE, 90);
        });
        player.type("get player.body.half");
        assertThat(player.reading()).contains("halfHeight  halfWidth");
    }
}
