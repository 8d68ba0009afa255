package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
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

    private void play(String level, String recording) throws IOException {
        game.level(Launcher.DEMO.resolve("levels/" + level + ".tmx"));
        String script = Files.readString(Launcher.DEMO.resolve("recordings/" + recording + ".script"));
        game.run(script.replaceFirst("(?m)^level .*", ""));
    }

    @Test
    void eachLevelIsPlayedToItsExitWithNotOneSighting() throws IOException {
        game.open(Launcher.DEMO);
        game.swap(TALLY);
        for (String level : LEVELS) {
            play(level, level);
            assertThat(game.run("get tally.sightings tally.exits")).as(level).isEqualTo("0 1");
        }
    }

    @Test
    void eachLevelHasARecordingThatIsCaught() throws IOException {
        game.open(Launcher.DEMO);
        game.swap(TALLY);
        for (String level : LEVELS) {
            play(level, level + "-caught");
            assertThat(game.number("tally.sightings")).as(level).isPositive();
        }
    }

    @Test
    void theManorsKeyOpensItsKitchenWithStealthOff() {
        game.open(Launcher.DEMO);
        game.run("disable stealth");
        game.level(Launcher.DEMO.resolve("levels/manor.tmx"));
        game.run("set player.x 584", "set player.y 156", "wait 2", "set player.x 1204", "set player.y 268");
        game.run("hold interact 30", "hold right 30");
        assertThat(game.number("player.x")).isGreaterThan(1240);
    }

    @Test
    void everyDemoLevelPlaysFromAboveAndTheCourtyardFromTheSide() {
        game.open(Launcher.DEMO);
        Random random = new Random(7);
        for (String level : RandomPlay.demoLevels()) {
            game.level(Launcher.DEMO.resolve(level));
            for (String provider : List.of("overhead", "arcade", "overhead", "momentum", "overhead")) {
                game.run("use " + provider);
                Stream.generate(() -> RandomPlay.random(random)).limit(12).forEach(game::run);
                assertThat(game.status(provider)).as(level).isEqualTo("active");
            }
        }
        assertThat(game.log()).noneMatch(line -> line.startsWith("ERROR"));
    }
}
