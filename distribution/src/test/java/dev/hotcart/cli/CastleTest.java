package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plays the castle's recording, whose own expectations check each room. */
class CastleTest {
    private static final Recording THROUGH_THE_BOSS = Recording.of("castle").before("Out");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void theRecordingDefeatsTheBossUnhurt() {
        game.open(Launcher.DEMO);
        THROUGH_THE_BOSS.playIn(game);

        assertThat(game.failure("get boss.health")).contains("no entity");
        assertThat(game.run("get victory.complete player.health player.lives")).isEqualTo("true 3 3");
        assertThat(game.log()).noneMatch(line -> line.contains("castle.tmx: ") && !line.contains("manor.tmx"));
    }

    @Test
    void itPlaysTheSameWithEveryOtherDomainOff() {
        game.run("disable stealth", "disable ui", "disable audio");
        THROUGH_THE_BOSS.playIn(game);

        assertThat(game.flag("victory.complete")).isTrue();
    }
}
