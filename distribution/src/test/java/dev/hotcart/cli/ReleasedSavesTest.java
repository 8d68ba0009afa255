package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.text.Words;
import dev.hotcart.testkit.TestGame;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A change to stored data that fails here needs {@code @Formerly} or a migration, and never a new file. */
class ReleasedSavesTest {
    private static final Path SAVES = Path.of("src/test/resources/saves").toAbsolutePath();

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aSaveOfFormatOneOpensWholeAndPlaysOn() {
        game.run(
                "use momentum",
                Words.join(List.of("load", SAVES.resolve("format-1.save").toString())));

        assertThat(RandomPlay.troubles(game)).isEmpty();
        assertThat(game.engine().game().simulation().state().tables())
                .as("data that no bundle reads any more")
                .noneMatch(table -> table.type().type() == null);
        assertThat(game.run("get tick player.x player.y player.vy")).isEqualTo("84 274.4609375 118.28125 -2.90625");
        assertThat(game.run("get player.hearts player.shield player.items player.attack missile.x"))
                .isEqualTo("4 fire key:1 attacking 290.40625");
        assertThat(game.run("get the-guard.state the-boss.health the-sign.speaker.text"))
                .isEqualTo("idle 24 Olá, 世界");

        game.run("wait 300", "expect player.grounded == true", "expect player.missiles == 0");
        assertThat(game.run("get monitor.strikable.brittle breakable.strikable.brittle"))
                .isEqualTo("true true");
        assertThat(game.number("breakable.resistances.leastSpeed")).isEqualTo(2);
    }
}
