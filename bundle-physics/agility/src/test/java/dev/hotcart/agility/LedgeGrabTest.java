package dev.hotcart.agility;

import static dev.hotcart.agility.Gym.FLOOR;
import static dev.hotcart.agility.Gym.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgeGrabTest {
    private static final int TOP = 200;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Gym gym = new Gym(game);

    private static TestLevel cliff() {
        return yard().solid(300, TOP, 100, FLOOR - TOP);
    }

    private void hang(String provider, TestLevel level) {
        gym.start(provider, level);
        gym.drop(289, TOP + 25);
        gym.until("hanging", "hold right 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aFallIsCaughtAtAnySpeedAndUpOrJumpClimbs(String provider) {
        for (int speed = 0; speed < 20; speed += 6) {
            gym.start(provider, cliff());
            gym.drop(289, TOP + 25);
            game.run("set player.vy " + speed);
            gym.until("hanging", "hold right 1");
            game.run("hold right 5", "wait 5", "expect player.x == 291", "expect player.animation == climb");
            assertThat(gym.feet()).isEqualTo(TOP + 35);

            game.run(speed % 12 == 0 ? "hold up 2" : "hold jump 2", "expect player.movement == clambering", "wait 20");
            assertThat(game.run("get player.movement player.x")).isEqualTo("grounded 309");
            assertThat(gym.feet()).isEqualTo(TOP);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void downDropsAndSoDoesLeaningAwayAndJumpLeapsAway(String provider) {
        hang(provider, cliff());
        game.run("hold down 1", "hold right 40", "expect player.movement == wallSliding");
        hang(provider, cliff());
        game.run(
                "hold left 8",
                "expect player.movement == hanging",
                "hold left 8",
                "expect player.movement == airborne");
        hang(provider, cliff());
        game.run("hold left 3", "hold left jump 5", "expect player.vy < 0", "expect player.x < 285");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aLowRoofIsEnteredLowAndACrackIsNoLedge(String provider) {
        hang(provider, cliff().solid(300, 0, 100, TOP - 32));
        game.run("hold up 19", "expect player.x > 305", "expect player.body.halfHeight == 15");

        gym.start(provider, cliff().solid(300, 0, 100, TOP - 12));
        gym.drop(289, TOP + 25);
        game.run("hold right 40", "expect player.movement == wallSliding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aSlopingTopIsClimbed(String provider) {
        hang(provider, yard().polygon("solid", 300, TOP, 400, TOP - 20, 400, FLOOR, 300, FLOOR));
        game.run("hold up 22", "expect player.movement == grounded", "expect player.x > 305");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aMovingLedgeCarries(String provider) {
        for (int dx : new int[] {-90, 90}) {
            gym.start(
                    provider,
                    yard().box("platform", 300, TOP, 64, 32)
                            .with("oneWay", false)
                            .with("dx", dx)
                            .with("dy", dx / 2)
                            .named("lift"));
            gym.drop(gym.player("x") - 200 + game.number("lift.x") - 43, game.number("lift.y") - 16 + 33);
            gym.until("hanging", "hold right 1");
            game.run("wait 40", "expect player.movement == hanging");
            assertThat(game.number("lift.x") - gym.player("x")).isBetween(40.0, 42.0);
            game.run("hold up 25", "expect player.movement == grounded", "expect player.body.support == lift");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aBlowOrLosingTheAbilityLetsGo(String provider) {
        hang(provider, cliff());
        game.run("spawn spikes 295 " + (TOP + 30), "wait 4", "expect player.movement == hurt", "expect player.x < 291");

        hang(provider, cliff());
        game.run("revoke ledgeGrab", "wait 5", "expect player.movement == airborne", "expect player.vy > 0");
    }
}
