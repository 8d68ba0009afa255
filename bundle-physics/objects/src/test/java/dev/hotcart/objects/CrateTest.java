package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrateTest extends Playing {
    @Test
    void oneThatIsJammedAgainstAWallIsCalledBackWhereItStood() {
        game.level(floor("arcade").point("crate", 150, GROUND).named("box").solid(300, 200, 16, 120));
        game.run("hold right 260", "expect box.x == 284", "expect player.prompt == none");
        until("left", () -> x() < 155);
        game.run("wait 20", "expect player.prompt == Recall", "hold interact 1", "wait 10");

        game.run("expect box.x == 150", "expect player.prompt == none", "expect player.grounded == true");
        assertThat(number("player.y")).as("the player stands on it").isEqualTo(GROUND - 32 - 20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneThatFallsIntoAPitOrOutOfTheLevelComesBack(boolean pit) {
        TestLevel level = empty("arcade").solid(0, GROUND, 220, 16).point("player", 100, GROUND);
        level.point("crate", 150, GROUND).named("box");
        game.level(pit ? level.box("pit", 220, GROUND + 40, 100, 16) : level);
        until("right", () -> !game.flag("box.grounded") && number("box.x") > 200);

        game.run("hold left 4", "wait 150", "expect box.x == 150", "expect box.y == " + (GROUND - 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itIsPushedAPixelATickUntilAWallStopsIt(String movement) {
        game.level(floor(movement).point("crate", 150, GROUND).named("box").solid(300, 200, 16, 120));
        until("right", () -> number("box.x") > 160);
        double start = number("box.x");
        game.run("hold right 50", "expect box.x == " + (start + 50), "wait 10", "expect box.x == " + (start + 50));
        game.run("hold right 200", "expect box.x == 284", "expect player.x < 260", "expect player.animation == push");
    }

    @ParameterizedTest
    @CsvSource({"arcade, right", "arcade, left", "momentum, right", "momentum, left"})
    void itGoesUpAndDownSlopesSmoothlyWithNoFlicker(String movement, String way) {
        int sign = way.equals("right") ? 1 : -1;
        for (int rise : List.of(16, 32, 64, 96)) {
            game.level(empty(movement)
                    .solid(0, GROUND, 1000, 64)
                    .polygon("solid", 340, GROUND, 468, GROUND - rise, 532, GROUND - rise, 660, GROUND)
                    .point("player", 500 - sign * 260, GROUND)
                    .point("crate", 500 - sign * 220, GROUND)
                    .named("box"));
            until(way, () -> number("box.x") != 500 - sign * 220);
            double highest = GROUND;
            for (int i = 0; i < 460; i++) {
                double x = number("box.x");
                double y = number("box.y");
                double playerX = x();
                tick(way);
                assertThat(game.run("get player.animation player.grounded box.grounded"))
                        .as("rise %d at %s", rise, x)
                        .isEqualTo("push true true");
                assertThat(number("box.x")).isEqualTo(x + sign);
                assertThat(number("box.y")).isCloseTo(y, within(1.0));
                assertThat((x() - playerX) * sign).isBetween(0.0, 2.0);
                highest = Math.min(highest, number("box.y") + 16);
            }
            assertThat(highest).isEqualTo(GROUND - rise);
            assertThat(feet()).isEqualTo(GROUND);
        }
    }

    @Test
    void onFlatGroundTheAnklesFindACrateThatIsBelowTheCentre() {
        game.level(empty("momentum")
                .solid(0, GROUND, 160, 64)
                .solid(160, GROUND + 16, 400, 48)
                .point("player", 100, GROUND)
                .point("crate", 176, GROUND + 16)
                .named("box"));
        until("right", () -> number("box.x") > 180);
        assertThat(feet()).isEqualTo(GROUND);
    }

    @Test
    void theSecondSensorPushesACrateThatTheAnklesPassUnderAndNeverMovesThePlayerBack() {
        game.level(floor("momentum")
                .box("solid", 160, GROUND - 16, 200, 4)
                .with("oneWay", true)
                .point("crate", 170, GROUND - 16)
                .named("box"));
        for (int i = 0; i < 120; i++) {
            double before = x();
            tick("right");
            assertThat(x()).isGreaterThanOrEqualTo(before);
        }
        game.run("expect box.x > 220");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void itDropsIntoAHoleOfItsOwnWidthAndFillsIt(String movement) {
        game.level(empty(movement)
                .solid(0, GROUND, 200, 64)
                .solid(200, GROUND + 32, 32, 32)
                .solid(232, GROUND, 400, 64)
                .point("player", 100, GROUND)
                .point("crate", 150, GROUND)
                .named("box"));
        until("right", () -> x() > 300);
        assertThat(game.run("get box.x box.y")).isEqualTo("216 " + (GROUND + 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpLetsGo(String movement) {
        game.level(floor(movement).point("crate", 150, GROUND).named("box"));
        until("right", () -> number("box.x") > 160);
        game.run("hold right jump 10", "expect box.x < 163", "expect player.animation != push");
        assertThat(feet()).isLessThan(GROUND - 30);
    }

    @Test
    void withPushingOffItIsAWall() {
        game.level(floor("momentum").point("crate", 150, GROUND).named("box"));
        game.run("disable push", "hold right 90", "expect box.x == 150");
    }
}
