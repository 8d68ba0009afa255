package dev.hotcart.rules.life;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A game is saved at x = 500, and opened in a level that has been edited since. */
class EditedLevelTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    private void saveAndEdit(TestLevel before, TestLevel after) {
        game.level(game.write("yard.tmx", before.xml()));
        play.runTo(480);
        game.run("wait 30", "set player.x 500", "set player.shells 7", "wait 1", "save slot.save");
        game.write("yard.tmx", after.xml());
        game.run("load slot.save");
    }

    private double respawnX() {
        game.run("set player.health 0", "wait 70");
        return game.number("player.x");
    }

    @Test
    void aPlayerInALowNewWallStandsOnIt() {
        saveAndEdit(yard(100), yard(100).solid(400, FLOOR - 32, 200, 32));

        assertThat(game.number("player.x")).isEqualTo(500);
        assertThat(play.feet()).isEqualTo(FLOOR - 32);
    }

    @Test
    void aPlayerDeepInANewWallIsAtTheirCheckpointWithNothingLost() {
        saveAndEdit(
                yard(100).point("checkpoint", 200, FLOOR),
                yard(100).point("checkpoint", 200, FLOOR).solid(300, 0, 400, 400));

        assertThat(game.run("get player.x player.grounded player.lives player.shells"))
                .isEqualTo("200 true 3 7");
    }

    @Test
    void withoutRulesTheyAreAtTheStart() {
        game.run("disable rules");

        saveAndEdit(yard(100), yard(60).solid(300, 0, 400, 400));

        assertThat(game.run("get player.x player.grounded player.shells")).isEqualTo("60 true 7");
    }

    @Test
    void theRespawnPointFollowsAMovedStart() {
        saveAndEdit(yard(100), yard(140));

        assertThat(game.number("player.x")).isEqualTo(500);
        assertThat(respawnX()).isEqualTo(140);
    }

    @Test
    void theRespawnPointFollowsAMovedCheckpointWhichStaysLit() {
        saveAndEdit(
                yard(100).point("checkpoint", 200, FLOOR).named("lamp"),
                yard(100).point("checkpoint", 300, FLOOR).named("lamp"));

        assertThat(game.run("get lamp.x lamp.complete")).isEqualTo("300 true");
        assertThat(respawnX()).isEqualTo(300);
    }

    @Test
    void theRespawnPointOfADeletedCheckpointIsTheStart() {
        saveAndEdit(yard(100).point("checkpoint", 200, FLOOR), yard(120));

        assertThat(respawnX()).isEqualTo(120);
    }
}
