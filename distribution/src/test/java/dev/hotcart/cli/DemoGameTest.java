package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Level;
import dev.hotcart.testkit.TestGame;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The demo as a game: its levels one by one, and all of them in a row. */
class DemoGameTest {
    private static final List<String> LEVELS =
            List.of("meadow", "steamworks", "circuit", "castle", "manor", "courtyard", "finale");

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void open() {
        game.open(Launcher.DEMO);
    }

    private Level level() {
        return game.engine().game().view().world().level();
    }

    private String property(String name) {
        return String.valueOf(level().properties().find(name));
    }

    private String levelName() {
        return level().file().name().replaceAll(".*[/\\\\]|\\.tmx$", "");
    }

    @Test
    void eachLevelsRecordingFinishesItFromAFreshStart() {
        for (int i = 0; i < LEVELS.size(); i++) {
            Recording.of(LEVELS.get(i)).playIn(game);

            assertThat(levelName()).isEqualTo(LEVELS.get(Math.min(i + 1, LEVELS.size() - 1)));
        }
        assertThat(game.flag("ending.complete")).isTrue();
    }

    @Test
    void theRecordingsInARowPlayTheWholeGameToItsEndingWithNothingMissing() {
        game.audit(false);
        BlindCanvas canvas = new BlindCanvas();
        for (String name : LEVELS) {
            assertThat(levelName()).isEqualTo(name);
            assertThat(level().objects())
                    .as(name)
                    .anyMatch(object -> object.type().equals("checkpoint"));
            assertThat(property("music")).isEqualTo(name);
            assertThat(game.status(property("movement"))).isEqualTo("active");
            assertThat(game.status(property("health"))).isEqualTo("active");

            Recording.of(name).keys().lines().forEach(line -> {
                game.run(line);
                game.draw(canvas, 1);
            });
        }

        assertThat(game.run("get ending.complete player.lives player.health player.upgrades"))
                .isEqualTo("true 3 3 2");
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR") || line.startsWith("WARN"));
    }

    @Test
    void everyLevelPassesTheAuditUnderRandomPlay() {
        game.audit(false).run("playback on");
        Random random = new Random(17);
        for (String name : LEVELS) {
            game.level(Recording.of(name).level());
            Stream.generate(() -> RandomPlay.random(random)).limit(10).forEach(game::run);
            game.run("audit 300");
        }

        assertThat(game.log())
                .filteredOn(line -> line.endsWith("ticks ran the same again"))
                .hasSameSizeAs(LEVELS);
    }

    @Test
    void theCircuitsPuzzleCanBeRunPastAndItsVaultStaysShutUntilTheBeltIsTurned() {
        game.audit(false).level(Recording.of("circuit").level());
        game.run("set player.x 5520", "set player.y 396");
        new Playing(game).runTo(6800);

        game.run("set player.x 5740", "set player.y 172", "set player.groundSpeed 0", "hold right 900");

        assertThat(game.number("crate.x")).as("pushed up to the belt").isGreaterThan(6000);
        assertThat(game.run("get plate.complete vault.animation")).isEqualTo("false closed");
    }
}
