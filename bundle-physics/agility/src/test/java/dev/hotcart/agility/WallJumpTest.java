package dev.hotcart.agility;

import static dev.hotcart.agility.Gym.FLOOR;
import static dev.hotcart.agility.Gym.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallJumpTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Gym gym = new Gym(game);

    private void slide(String provider) {
        gym.start(provider, yard().solid(300, 0, 32, FLOOR));
        gym.drop(289, 120);
        game.run("wait 15", "hold right 15", "expect player.movement == wallSliding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void steeringIntoAWallSlowsTheFallUntilItIsLetGo(String provider) {
        slide(provider);
        double from = gym.feet();
        game.run("hold right 20", "expect player.animation == push");
        assertThat(gym.feet() - from).isEqualTo(25);
        game.run("wait 10", "expect player.movement == airborne", "expect player.vy > 2");
        gym.until("grounded", "hold right 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpKicksAwayAndSteeringBackWaitsForTheLock(String provider) {
        slide(provider);
        game.run("hold right jump 11", "expect player.facing == left", "expect player.vy < 0", "expect player.x < 265");
        game.run("hold right jump 1", "expect player.facing == right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itWorksJustAfterLeavingTheWallButNotLaterNorWithoutJump(String provider) {
        slide(provider);
        game.run("set player.x 280", "wait 4", "hold jump 2", "expect player.vy < 0");
        slide(provider);
        game.run("set player.x 280", "wait 9", "hold jump 2", "expect player.vy > 0");
        slide(provider);
        game.run("revoke jump", "hold right jump 2", "expect player.vy > 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aPressJustBeforeTheWallIsKept(String provider) {
        gym.start(provider, yard().solid(300, 0, 32, FLOOR));
        gym.drop(280, 120);
        game.run("wait 10", "set player.vx 2.5", "hold right jump 8", "expect player.vy < 0", "expect player.vx < 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aShaftCanBeClimbed(String provider) {
        gym.start(provider, yard().solid(140, 0, 32, FLOOR).solid(228, 0, 32, FLOOR));
        game.run("hold right jump 25");
        for (int kick = 0; kick < 6; kick++) {
            game.run("wait 1", "hold jump " + (kick % 2 == 0 ? "left" : "right") + " 16");
        }
        assertThat(gym.feet()).isLessThan(FLOOR - 250);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpFromTheFootOfAWallGoesStraightUp(String provider) {
        gym.start(provider, yard().solid(211, 0, 32, FLOOR));
        assertThat(gym.travel("hold jump 15")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aDashLeavesTheWall(String provider) {
        slide(provider);
        assertThat(gym.travel("hold right dash 12")).isEqualTo(-72);
    }
}
