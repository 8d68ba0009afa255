package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.text.Words;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    @Test
    void inASlotItStartsARedrawnLevelAgainWithWhatThePlayerCarried() throws IOException {
        game.write("game/game.toml", "level = 'everything.tmx'");
        String map = Files.readString(SAVES.resolve("everything.tmx"));
        Path level = game.write(
                "game/everything.tmx",
                map.replaceFirst(
                        "<map [^>]*>",
                        "$0<properties><property name='redrawn' type='bool' value='true'/></properties>"));
        Files.copy(SAVES.resolve("format-1.save"), level.resolveSibling("slot-1.save"));
        game.open(level.getParent());
        String start = game.run("get player.x player.y");
        game.engine().useProfile(level.resolveSibling("profile.toml"));

        game.run("load-slot 1");

        assertThat(game.run("get player.x player.y")).isEqualTo(start);
        assertThat(game.run("get player.hearts player.items")).isEqualTo("4 key:1");
    }

    @Test
    void itsEnemiesHaveBecomeActorsAndStillFight() {
        game.run(
                Words.join(List.of("load", SAVES.resolve("format-1.save").toString())),
                "set player.health.invulnerable 9999");

        assertThat(game.run("wait 1", "get the-boss.health the-knight.resistances.resists.0.name"))
                .isEqualTo("24 pierce");

        for (String enemy : List.of("the-bat", "the-knight", "the-skeleton", "the-boss")) {
            String asleep = game.run("wait 1", "get " + enemy + ".behaviour.state");
            game.run("set player.x " + (game.number(enemy + ".x") - 30), "set player.y 172", "wait 2");
            Set<String> states = new HashSet<>(List.of(asleep));
            for (int i = 0; i < 30; i++) {
                states.add(game.run("wait 5", "get " + enemy + ".behaviour.state"));
            }
            assertThat(states).as(enemy).containsAnyOf("fly", "thrust", "throw", "swing");
        }
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }
}
