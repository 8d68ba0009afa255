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
    void aGuardCanBeWhipped() {
        game.level(Playing.yard(100).point("guard", 140, FLOOR));

        game.run("hold attack 16");

        assertThat(game.number("guard.health")).isEqualTo(2);
    }
}
