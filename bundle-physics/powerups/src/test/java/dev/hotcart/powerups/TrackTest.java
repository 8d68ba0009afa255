package dev.hotcart.powerups;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTest extends Stage {
    @ParameterizedTest
    @CsvSource({"momentum, false, -10", "momentum, true, -16", "arcade, false, -10", "arcade, true, -16"})
    void anUpwardSpringSetsTheSpeedAndCannotBeCutShort(String movement, boolean strong, double speed) {
        game.level(floor(movement).point("spring", 600, GROUND).with("strong", strong));
        game.run("hold jump 20", "set player.x 600", "set player.y " + (GROUND - 80), "set player.vy 1");
        tickUntil("", () -> player("vy") < 0);
        assertThat(player("vy")).isEqualTo(speed);

        game.run("wait 2");
        assertThat(player("vy") - speed).isBetween(0.4, 0.7);
        assertThat(game.run("get player.x player.animation player.stance"))
                .isEqualToIgnoringCase("600 spring standing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aSpringBesideAWallThrowsStraightUpAlongIt(String movement) {
        for (int side : new int[] {1, -1}) {
            game.level(floor(movement)
                    .solid(400 + side * 150 - 50, 0, 100, GROUND)
                    .point("spring", 400 + side * 84, GROUND));
            String actions = side > 0 ? "right" : "left";
            game.run("hold " + actions + " 90", "hold jump " + actions + " 12");
            tickUntil(actions, () -> player("vy") == -10);
            tickUntil(actions, () -> {
                assertThat(side * (player("x") - 400)).isLessThanOrEqualTo(91);
                return player("vy") >= 0;
            });

            assertThat(player("y")).isLessThan(STANDING - 160);
        }
    }

    @ParameterizedTest
    @CsvSource({"momentum, 22", "momentum, 30", "momentum, 70", "arcade, 22", "arcade, 30", "arcade, 70"})
    void aStrongSpringThatFacesANearWallNeverPutsThePlayerInIt(String movement, int room) {
        game.level(floor(movement)
                .point("spring", 382, GROUND)
                .with("direction", "right")
                .with("strong", true)
                .solid(390 + room, GROUND - 200, 2, 200));
        for (int tick = 0; tick < 120; tick++) {
            tick("left");
            assertThat(player("x")).isBetween(390.0, 390.0 + room - 9);
            assertThat(player("y")).isEqualTo(STANDING);
        }
    }

    @ParameterizedTest
    @CsvSource({"momentum, right", "momentum, down", "arcade, right"})
    void aSidewaysSpringTurnsThePlayerRoundAndLocksTheSteering(String movement, String actions) {
        game.level(floor(movement).point("spring", 500, GROUND).with("direction", "left"));
        game.run("set player.vx 5");
        tickUntil(actions, () -> player("vx") < 0);
        assertThat(game.run("get player.vx player.facing")).isEqualToIgnoringCase("-10 left");

        game.run("hold right 15");
        assertThat(player("vx")).isLessThan(movement.equals("arcade") ? -5 : -9.5);
        assertThat(game.text("player.movement")).isEqualTo(actions.equals("down") ? "rolling" : "grounded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aDiagonalSpringHasItsFullStrengthBothWays(String movement) {
        game.level(floor(movement).point("spring", 500, GROUND).with("direction", "up-left"));
        tickUntil("right", () -> !is("grounded"));

        assertThat(game.run("get player.vx player.vy")).isEqualTo("-10 -10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aSpringOverheadThrowsDown(String movement) {
        game.level(floor(movement).point("spring", 400, GROUND - 70).with("direction", "down"));
        tickUntil("jump", () -> player("vy") > 0);

        assertThat(player("vy")).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aSwitcherActsOnlyOnAPlayerWhoCrossesItsLength(String movement) {
        game.level(floor(movement)
                .polyline("switcher", 500, GROUND - 64, 500, GROUND)
                .with("afterDepth", "front")
                .polyline("switcher", 450, GROUND - 200, 450, GROUND - 100));
        tickUntil("right", () -> player("x") > 480);
        assertThat(player("body.layer")).isZero();
        tickUntil("right", () -> player("x") >= 500);
        assertThat(player("body.layer")).isEqualTo(1);
        assertThat(player("sprite.layer")).isGreaterThan(1000);

        game.run("set player.x 400", "wait 1");
        assertThat(player("body.layer")).isEqualTo(1);
        game.run("set player.x 520", "wait 1");
        tickUntil("left", () -> player("x") < 500);
        assertThat(player("body.layer")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 1"})
    void aLevelSwitcherMayIgnoreAPlayerInTheAir(boolean groundedOnly, int layer) {
        game.level(floor("momentum").box("switcher", 350, GROUND - 70, 100, 4).with("groundedOnly", groundedOnly));
        game.run("hold jump 70");

        assertThat(player("body.layer")).isEqualTo(layer);
    }
}
