package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UnknownClassTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aKnownClassIsSuggestedOnlyForASlipOfTheHand() {
        Map<String, String> slips = Map.of("Dor", "door", "plaeyr", "player", "chekpiont", "checkpoint");
        List<String> strangers = List.of("hero", "floor", "wall", "spider");
        TestLevel level = new TestLevel(10, 10);
        slips.keySet().forEach(type -> level.point(type, 0, 0));
        strangers.forEach(type -> level.point(type, 0, 0));
        game.write("level.tmx", level.xml());

        List<String> warnings = game.engine().game().start(game.folder(), "level.tmx");

        slips.forEach((slip, meant) ->
                assertThat(warnings).anyMatch(line -> line.contains('"' + slip + '"') && line.endsWith(meant + '"')));
        strangers.forEach(type -> assertThat(warnings).anyMatch(line -> line.endsWith(type + "\", so it waits")));
    }
}
