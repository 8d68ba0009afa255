package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plays the recordings of the two stealth levels, whose own expectations check each room. */
class StealthLevelsTest {
    private static final TestBundle TALLY = new TestBundle("tally")
            .registering("""
            registry.singleton(Tally.class, Scope.WORLD).kept();
            registry.system("count", Phase.SETTLE, dev.hotcart.stealth.api.Eyes.class, (world, entity, eyes) -> {
                world.singleton(Tally.class).sightings += eyes.sees ? 1 : 0;
            });
            registry.on("exit", SoundCue.class, (world, cue) -> {
                world.singleton(Tally.class).exits += cue.name().equals("exit") ? 1 : 0;
            });
            """)
            .declaring("public static final class Tally { public int sightings; public int exits; }");

    private static final List<String> LEVELS = List.of("manor", "courtyard");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void eachLevelIsPlayedToItsExitWithNotOneSighting() {
        Recording.openDemo(game);
        game.swap(TALLY);
        for (String level : LEVELS) {
            Recording.of(level).playIn(game);
            assertThat(game.run("get tally.sightings tally.exits")).as(level).isEqualTo("0 1");
        }
    }

    @Test
    void eachLevelHasASecondWayThatNeedsNoKey() {
        Recording.openDemo(game);
        game.audit(false).swap(TALLY);
        for (String way : List.of("manor-cellar", "courtyard-maze")) {
            Recording.of(way).playIn(game);
            assertThat(game.number("tally.exits")).as(way).isEqualTo(1);
            assertThat(Recording.of(way).script()).contains(".locked == true");
        }
    }

    @Test
    void theCourtyardIsNotSpentStandingStill() {
        Recording sneaking = Recording.of("courtyard").from("Take").before("The Spring");

        assertThat(ticksOf("wait", sneaking)).isLessThan(ticksOf("hold", sneaking) / 4);
    }

    private static int ticksOf(String command, Recording recording) {
        return recording
                .script()
                .lines()
                .filter(line -> line.startsWith(command + " "))
                .mapToInt(line -> Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    @Test
    void eachLevelHasARecordingThatIsCaught() {
        Recording.openDemo(game);
        game.swap(TALLY);
        for (String level : LEVELS) {
            Recording.of(level + "-caught").playIn(game);
            assertThat(game.number("tally.sightings")).as(level).isPositive();
        }
    }

    @Test
    void theManorsKeyOpensItsKitchenWithStealthOff() {
        Recording.openDemo(game);
        game.run("disable stealth");
        game.level(Launcher.DEMO.resolve("levels/manor.tmx"));
        game.run("set player.x 584", "set player.y 156", "wait 2", "set player.x 1204", "set player.y 268");
        game.run("hold interact 30", "hold right 30");
        assertThat(game.number("player.x")).isGreaterThan(1240);
    }

    @Test
    void everyDemoLevelPlaysFromAboveAndTheCourtyardFromTheSide() {
        Recording.openDemo(game);
        Random random = new Random(7);
        for (String level : RandomPlay.demoLevels()) {
            game.level(Launcher.DEMO.resolve(level));
            for (String provider : List.of("overhead", "arcade", "overhead", "momentum", "overhead")) {
                game.run("use " + provider);
                assertThat(game.status(provider)).as(level).isEqualTo("active");
                Stream.generate(() -> RandomPlay.random(random)).limit(8).forEach(game::run);
            }
        }
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR"));
    }
}
