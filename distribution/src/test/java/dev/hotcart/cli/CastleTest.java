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
        Recording.openDemo(game);
        THROUGH_THE_BOSS.playIn(game);

        assertThat(game.failure("get boss.health")).contains("no entity");
        assertThat(game.run("get victory.complete player.health player.lives")).isEqualTo("true 3 3");
        assertThat(game.log()).noneMatch(line -> line.contains("castle.tmx: ") && !line.contains("manor.tmx"));
    }

    @Test
    void whoeverFallsWithTheBridgeCanGoOnByTheCrypt() {
        Recording.openDemo(game);
        game.audit(false);
        Recording.of("castle-crypt").playIn(game);

        assertThat(game.run("get collapse.complete crypt.complete library.complete"))
                .isEqualTo("true true false");
        assertThat(game.number("player.x")).isGreaterThan(game.number("libraryDoor.x"));
    }

    @Test
    void theBossCannotHurtAPlayerWhoHasGoneBackToTheCheckpoint() {
        Recording.openDemo(game);
        game.audit(false).level(THROUGH_THE_BOSS.level());
        game.run("set player.x 2030", "set player.y 252", "wait 100");
        assertThat(game.text("boss.behaviour.state")).isNotEqualTo("sleep");

        game.run("set player.x " + game.number("tower.x"), "set player.y 220", "wait 900");

        assertThat(game.run("get player.health player.lives")).isEqualTo("3 3");
        assertThat(game.number("boss.x")).isGreaterThan(game.number("tower.x") + 64);
    }

    @Test
    void itPlaysTheSameWithEveryOtherDomainOff() {
        Recording.openDemo(game);
        game.audit(false).run("disable stealth", "disable ui", "disable audio");
        THROUGH_THE_BOSS.playIn(game);

        assertThat(game.flag("victory.complete")).isTrue();
    }
}
