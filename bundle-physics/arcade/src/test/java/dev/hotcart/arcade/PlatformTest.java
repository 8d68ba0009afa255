package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;

class PlatformTest extends Playing {
    private static TestLevel lift(int dx, int dy, int ticks) {
        return floorOnly()
                .point("player", 100, 200)
                .box("platform", 76, 200, 48, 8)
                .named("lift")
                .with("dx", dx)
                .with("dy", dy)
                .with("ticks", ticks);
    }

    @Test
    void aRiderKeepsItsPlaceThereAndBackEvenOnAFastPlatform() {
        for (int ticks : new int[] {70, 5}) {
            game.level(lift(150, -133, ticks));
            for (int i = 0; i < 2 * ticks; i++) {
                tick("");
                assertThat(x()).isEqualTo(game.number("lift.x"));
                assertThat(y()).isEqualTo(game.number("lift.y") - 24);
                assertThat(state()).isEqualTo("grounded");
            }
            assertThat(x()).isEqualTo(100);
        }
    }

    @Test
    void aPlatformsSpeedGoesIntoAJump() {
        game.level(lift(300, 0, 200));
        game.run("wait 84", "hold jump 5");
        assertThat(vx()).isCloseTo(game.number("lift.vx"), within(0.1)).isGreaterThan(2);
        until("jump", this::grounded);
        assertThat(x()).isCloseTo(game.number("lift.x"), within(4.0));
        assertThat(vx()).isZero();

        game.level(lift(0, -200, 200));
        game.run("wait 100");
        double from = y();
        assertThat(from - peak("jump")).isGreaterThan(70);
    }

    @Test
    void aWallScrapesARiderOff() {
        game.level(lift(200, 0, 100).solid(160, 100, 16, 99));
        game.run("wait 55");
        assertThat(x()).isEqualTo(151);
        until("", () -> y() == STANDING);
    }

    @Test
    void aPlatformPushesThePlayerAsideButNeverIntoOrThroughAWall() {
        game.level(floor().solid(160, 0, 2, GROUND)
                .box("platform", 40, GROUND - 32, 32, 32)
                .named("ram")
                .with("dx", 110)
                .with("ticks", 100));
        until("", () -> x() > 120);
        assertThat(x()).isEqualTo(game.number("ram.x") + 16 + 9);
        for (int i = 0; i < 200; i++) {
            tick("");
            assertThat(x()).isLessThanOrEqualTo(151);
            assertThat(y()).isLessThanOrEqualTo(STANDING);
        }
    }

    @Test
    void aRisingOneWayPlatformPicksThePlayerUpAndASinkingOneSetsThemDown() {
        game.level(floor().box("platform", 76, GROUND + 10, 48, 8)
                .with("dy", -90)
                .with("ticks", 30)
                .with("oneWay", true));
        game.run("wait 30");
        assertThat(y()).isEqualTo(STANDING - 80);
        game.run("wait 30");
        assertThat(y()).isEqualTo(STANDING);
    }
}
