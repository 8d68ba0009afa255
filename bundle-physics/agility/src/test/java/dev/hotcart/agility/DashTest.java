package dev.hotcart.agility;

import static dev.hotcart.agility.Gym.FLOOR;
import static dev.hotcart.agility.Gym.yard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DashTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Gym gym = new Gym(game);

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itIsOffUntilGranted(String provider) {
        game.run("use " + provider);
        game.level(yard());
        assertThat(gym.travel("hold dash 20")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itGoesTheWayHeldAtItsSpeedForItsTimeAndCannotBeSteered(String provider) {
        gym.start(provider, yard());
        assertThat(gym.travel("hold left dash 1", "hold right 11")).isEqualTo(-72);
        assertThat(game.run("get player.movement player.facing player.animation"))
                .isEqualTo("dashing left run");
        game.run("wait 1", "expect player.movement == grounded", "expect player.vx >= -2.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void inTheAirItIsLevelAndThereIsOneUntilLanding(String provider) {
        gym.start(provider, yard());
        gym.drop(200, 50);
        game.run("wait 5");
        double height = gym.feet();
        assertThat(gym.travel("hold dash 12")).isEqualTo(72);
        assertThat(gym.feet()).isEqualTo(height);

        game.run("wait 20", "hold dash 1", "expect player.movement == airborne");
        gym.until("grounded", "wait 1");
        game.run("hold jump 8", "hold dash 1", "expect player.movement == dashing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aPressNearTheEndOfTheRestWaitsForIt(String provider) {
        gym.start(provider, yard());
        game.run("hold dash 1", "wait 13", "hold dash 1", "wait 10", "expect player.movement == grounded");
        game.run("hold dash 1", "expect player.movement == grounded", "wait 4", "expect player.movement == dashing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aThinWallEndsItAtAnySpeed(String provider) {
        gym.start(provider, yard().solid(260, 0, 1, FLOOR));
        game.run(
                "set agility.dashSpeed 64",
                "hold dash 4",
                "expect player.x <= 251",
                "expect player.movement == grounded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpABlowOrLosingTheAbilityEndsIt(String provider) {
        gym.start(provider, yard());
        game.run("hold dash 3", "hold jump 3", "expect player.movement == airborne", "expect player.vy < 0");

        gym.start(provider, yard().point("spikes", 250, FLOOR));
        game.run("hold dash 10", "expect player.movement == hurt", "expect player.vx < 0");

        gym.start(provider, yard());
        gym.drop(200, 100);
        game.run("hold dash 3", "revoke dash", "wait 2", "expect player.movement == airborne", "expect player.vy > 0");
    }

    @Test
    void itNeverSlowsARunner() {
        gym.start("momentum", yard());
        game.run("set player.groundSpeed 10", "hold right 1", "hold right dash 14", "expect player.vx == 10");
    }

    @Test
    void aGameOrAnAddOnKeepsItsOwnDash() {
        game.swap(new TestBundle("alice").registering("""
                registry.action("dash", Button.J);
                registry.ability("dash").system("blink", Phase.THINK, Controls.class, Body.class, (world, entity, controls, body) -> {
                    body.x -= controls.pressed("dash") ? 50 : 0;
                });
                """));
        game.level(yard());
        assertThat(gym.travel("hold dash 5", "wait 1")).isEqualTo(-50);
        assertThat(game.run("bindings").lines()).contains("dash\tj");

        game.run("grant agility:dash");
        assertThat(gym.travel("hold dash 5", "wait 1")).isEqualTo(-50);
        assertThat(gym.travel("disable dash", "hold dash 5")).isZero();
        assertThat(gym.travel("hold agility:dash 12")).isEqualTo(72);
    }

    @Test
    void itsButtonsAreNoOtherActions() {
        List<String> buttons = game.run("bindings")
                .lines()
                .flatMap(line -> Stream.of(line.split("[\\s,]+")).skip(1))
                .toList();
        assertThat(buttons).containsOnlyOnce("b", "r");
    }
}
