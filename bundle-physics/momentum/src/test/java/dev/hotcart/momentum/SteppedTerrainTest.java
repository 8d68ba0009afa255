package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Terrain as classic tilesets draw it: steps of pixels with stated angles, and solid from some sides only. */
class SteppedTerrainTest extends Playing {
    private static final int RADIUS = 96;

    @ParameterizedTest
    @CsvSource({"momentum, 2, 237", "momentum, 1, 224", "arcade, 2, 237", "arcade, 1, 224"})
    void aSteppedRampIsClimbedAtItsStatedAngle(String provider, int tread, int angle) {
        TestLevel level = floor().property("movement", provider);
        for (int step = 0; step < 150; step++) {
            level.solid(500 + step * tread, GROUND - step - 1, tread, step + 1)
                    .with("angle", -Math.toDegrees(Math.atan2(1, tread)));
        }
        game.level(level);
        game.run("set player.vx 12");
        until("right", () -> player("x") > 530);

        while (player("x") < 600) {
            assertThat(game.run("get player.angle player.grounded")).isEqualTo(angle + " true");
            assertThat(player("vx")).isGreaterThan(2);
            game.run("hold right 1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "5"})
    void theSideOfABlockIsAWallWhateverItsTopStates(String angle) {
        game.level(floor().solid(500, GROUND - 16, 100, 16).with("angle", angle));
        game.run("hold right 100");

        assertThat(Math.floor(player("x"))).isEqualTo(489);
        assertThat(game.text("player.animation")).isEqualTo("push");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aQuarterPipeOfTilesIsRunUpAndDownAgainEvenIfItIsOneWay(boolean oneWay) {
        game.level(quarterPipe(oneWay));
        game.run("set player.groundSpeed 8");
        Set<Double> angles = new HashSet<>();
        until("", () -> angles.add(player("angle")) && player("angle") < 200 && player("angle") > 0);
        assertThat(grounded()).isTrue();
        assertThat(player("groundSpeed")).isGreaterThan(4);
        assertThat(angles).hasSizeGreaterThan(5);

        until("", () -> grounded() && player("angle") == 0);
        assertThat(player("groundSpeed")).isLessThan(-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void anOpenTopIsAWallAndACeilingButNoFloor(String provider) {
        game.level(floor().property("movement", provider)
                .solid(500, GROUND - 64, 64, 64)
                .with("openTop", true)
                .solid(300, GROUND - 68, 150, 8)
                .with("openTop", true));
        for (int tick = 0; tick < 30; tick++) {
            game.run("hold jump 1");
            assertThat(player("y") - player("body.halfHeight")).isGreaterThanOrEqualTo(GROUND - 61);
        }

        game.run("hold right 150");
        assertThat(player("x")).isBetween(489.0, 491.0);

        game.run("set player.x 532", "set player.y 200", "wait 90");
        assertThat(Math.floor(player("y"))).isEqualTo(STANDING);
        game.run("hold right 90");
        assertThat(player("x")).isGreaterThan(600);
    }

    /** A curve from the floor up to a wall. Each 16 px cell has rows of pixels, and one angle. */
    private static TestLevel quarterPipe(boolean oneWay) {
        TestLevel level = floor().solid(600 + RADIUS, 0, 32, GROUND).with("oneWay", oneWay);
        for (int y = 0; y < RADIUS; y++) {
            int edge = (int) Math.round(Math.sqrt(RADIUS * RADIUS - (y + 0.5) * (y + 0.5)));
            for (int x = edge; x < RADIUS; x = x / 16 * 16 + 16) {
                level.solid(600 + x, GROUND - RADIUS + y, 16 - x % 16, 1)
                        .with("angle", -Math.toDegrees(Math.atan2(x / 16 * 16 + 8, y / 16 * 16 + 8)))
                        .with("oneWay", oneWay);
            }
        }
        return level;
    }
}
