package dev.hotcart.sneaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HidingTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** A corridor that both views can play, with a wardrobe by the player. */
    static TestLevel corridor(String movement) {
        return new TestLevel(60, 20)
                .property("movement", movement)
                .solid(0, 240, 960, 32)
                .point("player", 300, 240)
                .point("hiding-place", 310, 240)
                .named("wardrobe");
    }

    private static TestLevel patrolled(String movement) {
        return corridor(movement).polyline("guard", 560, 240, 40, 240).named("guard");
    }

    @Test
    void aGuardWalksPastAHiddenPlayerAndSeesOneWhoIsNot() {
        for (String movement : List.of("arcade", "overhead")) {
            game.level(patrolled(movement));
            game.run("hold interact 1");
            for (int i = 0; i < 200 && game.number("guard.x") > 200; i++) {
                assertThat(game.run("wait 10", "get guard.sees guard.state")).isEqualTo("false idle");
            }
            assertThat(game.number("guard.x")).isLessThanOrEqualTo(200);

            game.level(patrolled(movement));
            waitFor("guard.sees", "true");
        }
    }

    @Test
    void aHiddenPlayerStaysPutUntilTheyLeave() {
        game.level(corridor("arcade"));
        game.run("hold interact 1", "hold left jump 20");
        assertThat(game.run("get player.x player.sprite.visible player.prompt wardrobe.animation"))
                .isEqualTo("310 false Leave wardrobeOccupied");
        game.run("hold interact 2", "hold left 5");
        assertThat(game.run("get player.hiding player.sprite.visible player.prompt wardrobe.animation"))
                .isEqualTo("false true Hide wardrobe");
        assertThat(game.number("player.x")).isLessThan(310);
    }

    @Test
    void aGuardWhoSawThePlayerGoInPullsThemOut() {
        for (String movement : List.of("arcade", "overhead")) {
            game.level(patrolled(movement));
            waitFor("guard.sees", "true");
            assertThat(game.run("hold interact 1", "get player.hiding")).isEqualTo("true");
            waitFor("guard.state", "grab");
            assertThat(game.run("wait 1", "get player.hiding player.sprite.visible"))
                    .isEqualTo("false true");
        }
    }

    @Test
    void switchingStealthOffLetsThePlayerOut() {
        game.level(corridor("arcade"));
        game.run("hold interact 1", "disable stealth", "hold right 30", "enable stealth", "wait 1");
        assertThat(game.run("get player.hiding player.sprite.visible")).isEqualTo("false true");
        assertThat(game.number("player.x")).isGreaterThan(350);
    }

    @Test
    void anUnknownLookIsAWarning() {
        game.level(corridor("arcade").with("look", "crate"));
        assertThat(game.log()).anyMatch(line -> line.contains("no tag \"crate\"") && line.contains("barrel"));
    }

    private void waitFor(String path, String value) {
        for (int i = 0; i < 1200 && !game.text(path).equals(value); i++) {
            game.run("wait 1");
        }
        assertThat(game.text(path)).isEqualTo(value);
    }
}
