package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plays the castle's recording, whose own expectations check each room. */
class CastleTest {
    private static final Path LEVEL = Launcher.DEMO.resolve("levels/castle.tmx");
    private static final String LAST_PART = "# Out, to the manor.";

    @RegisterExtension
    final TestGame game = new TestGame();

    /** The recording's commands, from after its level has started until the gate is open. */
    private static String throughTheBoss() throws IOException {
        String script = Files.readString(Launcher.DEMO.resolve("recordings/castle.script"));
        return script.substring(0, script.indexOf(LAST_PART)).replaceFirst("(?m)^level .*", "");
    }

    @Test
    void theRecordingDefeatsTheBossUnhurt() throws IOException {
        game.open(Launcher.DEMO);
        game.level(LEVEL);

        game.run(throughTheBoss());

        assertThat(game.failure("get boss.health")).contains("no entity");
        assertThat(game.run("get victory.complete player.health player.lives")).isEqualTo("true 3 3");
        assertThat(game.log()).noneMatch(line -> line.contains("castle.tmx: ") && !line.contains("manor.tmx"));
    }

    @Test
    void itPlaysTheSameWithEveryOtherDomainOff() throws IOException {
        game.run("disable stealth", "disable ui", "disable audio");
        game.level(LEVEL);

        game.run(throughTheBoss());

        assertThat(game.flag("victory.complete")).isTrue();
    }
}
