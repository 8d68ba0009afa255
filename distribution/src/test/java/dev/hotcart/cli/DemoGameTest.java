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
    static final List<String> LEVELS =
            List.of("meadow", "steamworks", "circuit", "castle", "manor", "courtyard", "finale");

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    @BeforeEach
    void open() {
        Recording.openDemo(game);
    }

    private Level level() {
        return game.engine().game().view().world().level();
    }

    private String property(String name) {
        return String.valueOf(level().properties().find(name));
    }

    @Test
    void aPersonPlaysItFromTheTitleToTheCreditsWithNothingMissing() {
        game.run("enable audio");
        game.engine().useProfile(game.folder().resolve("profile.toml"));
        game.engine().greet();
        game.run("wait 2", "expect ui.screen == title", "expect ui.focus == new-game", "hold confirm 1");
        BlindCanvas canvas = new BlindCanvas();
        for (String name : LEVELS) {
            waitForPlay();
            assertThat(game.text("level")).isEqualTo(name);
            assertThat(level().objects())
                    .as(name)
                    .anyMatch(object -> object.type().equals("checkpoint"));
            assertThat(property("music")).isEqualTo(name);
            assertThat(property("card")).isEqualTo("true");

            Recording.of(name).keys().lines().forEach(line -> {
                game.run(line);
                game.draw(canvas, 1);
            });
        }

        assertThat(game.run("get ending.complete player.lives player.upgrades")).isEqualTo("true 3 2");
        assertThat(game.run("wait 2", "get ui.screen")).isEqualTo("ending");
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    /** Closes a tally, and stops before the next level's first tick. */
    private void waitForPlay() {
        game.run("pause", "wait 2");
        for (int presses = 0; presses < 5 && !game.text("ui.screen").equals("none"); presses++) {
            game.run("wait 30", "hold confirm 1", "wait 1");
        }
        game.run("expect ui.screen == none", "resume");
    }

    @Test
    void theSecondRoutesAndTheSecretsCanBePlayed() {
        for (String name : LEVELS.subList(0, 3)) {
            game.level(Recording.of(name).level());
            game.run(Recording.of(name + "-high-road").script());

            assertThat(level().objects())
                    .filteredOn(object -> object.type().equals("secret"))
                    .as(name)
                    .isNotEmpty()
                    .allMatch(secret -> game.flag(secret.name() + ".complete"));
        }
    }

    @Test
    void holdingRightAndTappingJumpDoesNotClearTheMeadow() {
        for (int rhythm : List.of(6, 20)) {
            game.level(Recording.of("meadow").level());
            for (int tick = 0; tick < 1800; tick += 2 * rhythm) {
                game.run("hold right jump " + rhythm, "hold right " + rhythm);
            }

            assertThat(game.number("flags.clock-stopped")).isEqualTo(1);
            assertThat(game.run("get level wall.complete")).isEqualTo("meadow false");
        }
    }

    @Test
    void theHeroStartsUnarmedAndThrowsOnlyWhatHasBeenFoundOrBought() {
        game.run("hold cycle 1", "wait 1");
        assertThat(game.run("get player.weapon player.subWeapon")).isEqualTo("none none");

        game.run("set flags.met-pedlar 1", "set player.shells 79", "scene pedlar", "wait 1", "answer stopwatch");
        assertThat(game.run("wait 1", "get speech.text player.shells")).isEqualTo("pedlar.short 79");

        game.run("set player.shells 80", "answer", "wait 1", "answer stopwatch", "wait 1", "answer", "wait 1");
        game.run("answer nothing", "wait 2", "hold cycle 1", "wait 1");
        assertThat(game.run("get player.subWeapon player.shells")).isEqualTo("stopwatch 0");
    }

    @Test
    void thePedlarSellsApplesHeartsAndLives() {
        game.run("set flags.met-pedlar 1", "set player.subWeapon dagger", "set player.shells 56", "scene pedlar");

        List.of("apple", "hearts", "life").forEach(ware -> game.run("wait 1", "answer " + ware));

        assertThat(game.run("wait 1", "get player.items player.hearts player.lives player.shells"))
                .isEqualTo("apple:1 15 4 1");
    }

    @Test
    void everyLevelPassesTheAuditUnderRandomPlay() {
        game.run("enable audio", "playback on");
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
    void theCircuitsVaultStaysShutUntilTheBeltIsTurned() {
        game.level(Recording.of("circuit").level());

        game.run("set player.x 2990", "set player.y 284", "hold right 500");

        assertThat(game.number("crate.x")).as("pushed up to the belt").isGreaterThan(3070);
        assertThat(game.run("get plate.complete vault.animation")).isEqualTo("false closed");
    }
}
