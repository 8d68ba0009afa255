package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DroneTest extends Playing {
    private static TestLevel withDrone(String movement, int height) {
        return floor(movement).point("drone", 200, GROUND - height).named("wasp");
    }

    private boolean isGone() {
        return game.run("try get wasp.x").isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itHurtsARunnerWithItsSortOfHarm(String movement) {
        probe();
        game.level(withDrone(movement, 8).with("harm", "Electricity"));
        until("right", () -> number("player.health") == 2);
        game.run("expect probe.harm == electricity", "expect wasp.health == 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aPlayerWhoComesDownOnItDestroysItAndBounces(String movement) {
        game.level(withDrone(movement, 30));
        dropOn(200);
        until("jump", () -> number("player.vy") < 0);
        game.run("expect player.vy < -5", "expect player.health == 3");
        assertThat(isGone()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aBallRollsStraightThrough(String movement) {
        game.level(withDrone(movement, 4));
        roll(6);
        until("down", () -> x() > 230);
        game.run("expect player.grounded == true", "expect player.health == 3");
        assertThat(isGone()).isTrue();
    }

    @Test
    void aBlowOnTheWayUpTakesOnePixelATickOffTheRise() {
        game.level(withDrone("momentum", 70));
        game.run("set player.x 200");
        int ticks = until("jump", this::isGone);
        assertThat(number("player.vy")).isEqualTo(-6.5 + (ticks - 1) * 0x38 / 256.0 + 1);
    }

    @Test
    void oneThatSurvivesThrowsThePlayerBack() {
        game.level(withDrone("momentum", 4).with("health", 2));
        roll(6);
        until("", () -> number("wasp.health") == 1);
        game.run("wait 5", "expect player.groundSpeed < -5", "expect player.health == 3");
    }

    @Test
    void itHoversToAndFro() {
        game.level(withDrone("momentum", 100).with("dx", 64).with("ticks", 30));
        game.run("wait 30", "expect wasp.x == 264", "wait 30", "expect wasp.x == 200", "expect wasp.facing == left");
    }
}
