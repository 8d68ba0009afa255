package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Combat and the other domains, which know each other only through contracts. */
class CombatMeetsOthersTest {
    private static final int FLOOR = Playing.FLOOR;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playing play = new Playing(game);

    @Test
    void whippingACandleDarkensThePlace() {
        game.level(Playing.yard(100).property("ambient", 10).point("candle", 130, FLOOR - 16));
        assertThat(game.number("player.light")).isGreaterThan(50);

        game.run("hold attack 30");

        assertThat(game.number("player.light")).isEqualTo(10);
    }

    @Test
    void aCandleStillDropsItsHeartWhileStealthIsOff() {
        game.run("disable stealth");
        game.level(Playing.yard(100).point("candle", 130, FLOOR - 16));

        game.run("hold attack 60", "hold right 30");

        assertThat(game.number("player.hearts")).isEqualTo(6);
    }

    @Test
    void aDaggersClatterLuresAGuardAwayFromThePlayer() {
        game.level(Playing.yard(100)
                .property("ambient", 0)
                .point("guard", 200, FLOOR)
                .solid(400, 0, 16, FLOOR));
        game.run("set player.x 260", "set guard.x 180", "hold sub 1");

        play.until("", () -> game.text("guard.state").equals("investigate"));
        assertThat(game.number("player.missiles")).as("it has hit the wall").isZero();
        game.run("set player.x 40");

        play.until("", () -> game.number("guard.x") > 350);
    }

    @Test
    void aPlayerWhoIsHidingOrHeldCannotAttack() {
        game.level(Playing.yard(100).point("hiding-place", 100, FLOOR));
        game.run("hold interact 1", "hold attack 1", "expect player.attack == ready", "wait 10");
        game.run("hold interact 1", "hold attack 1", "expect player.attack == attacking");

        game.level(Playing.yard(100).point("guard", 40, FLOOR));
        play.until("", () -> game.text("guard.state").equals("grab"));
        game.run("hold sub 30", "expect player.hearts == 5");
    }

    @Test
    void anInvinciblePlayerStrikesEnemiesOnceATouch() {
        game.level(Playing.yard(100)
                .point("walker", 160, FLOOR)
                .point("dummy", 220, FLOOR)
                .point("knight", 300, FLOOR)
                .with("patrol", 0));
        game.run("power-up invincibility", "hold right 120");
        assertThat(game.run("get player.health dummy.health knight.health")).isEqualTo("3 9 2");
        assertThat(game.failure("get walker.x")).contains("no entity");
    }

    @Test
    void aGuardsThresholdCanBeSet() {
        game.level(Playing.yard(100).point("guard", 20, FLOOR));
        game.run("set guard.threshold 77", "wait 1", "expect guard.sees == false");
        game.run("set guard.threshold 76", "wait 1", "expect guard.sees == true");
    }

    @Test
    void aGuardWhoIsWhippedFromBehindIsTakenDown() {
        game.level(Playing.yard(100).point("guard", 140, FLOOR));

        game.run("hold attack 16");

        assertThat(game.text("guard.state")).isEqualTo("down");
    }
}
