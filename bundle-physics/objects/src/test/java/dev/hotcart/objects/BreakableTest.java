package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BreakableTest extends Playing {
    private static TestLevel withWall(String movement) {
        return floor(movement).box("breakable", 140, GROUND - 64, 32, 64).named("wall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aWallStopsARunnerAndGivesWayToAFastBall(String movement) {
        game.level(withWall(movement));
        game.run("set player.vx 8", "hold right 40", "expect player.x < 132", "set player.x 100");
        roll(5);
        until("down", "wall.complete");
        game.run("expect player.vx > 4");
        until("right", () -> x() > 200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aSlowBallIsStopped(String movement) {
        game.level(withWall(movement).with("speed", 6));
        roll(4);
        for (int i = 0; i < 60; i++) {
            game.run("hold down 1", "expect player.x < 132", "expect wall.complete == false");
        }
        game.run("expect player.vx == 0");
    }

    @Test
    void aSpinDashFromRightAgainstItGoesThrough() {
        game.level(withWall("momentum"));
        game.run("hold right 60", "wait 5", "hold down 2", "hold down jump 1", "hold down 5");
        game.run("expect wall.complete == false", "wait 20", "expect wall.complete == true", "expect player.x > 220");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aJumpOnTwoAtOnceBreaksBothAndRebounds(String movement) {
        game.level(withWall(movement).box("breakable", 172, GROUND - 64, 32, 64).named("other"));
        dropOn(172);
        until("jump", "wall.complete");
        game.run("expect other.complete == true", "expect player.vy == -3");
    }

    @Test
    void oneThatBreaksFromTheSideIsAFloorFromAbove() {
        game.level(withWall("momentum").with("from", "side"));
        dropOn(156);
        until("jump", "player.grounded");
        assertThat(feet()).isEqualTo(GROUND - 64);
    }

    @Test
    void oneThatBreaksFromAboveIsAWallFromTheSide() {
        game.level(withWall("momentum").with("from", "above"));
        roll(8);
        game.run("wait 30", "expect player.x < 132", "expect wall.complete == false");
    }

    @Test
    void aBallRollsOverABreakableFloor() {
        game.level(empty("momentum")
                .solid(0, GROUND, 160, 64)
                .box("breakable", 160, GROUND, 64, 16)
                .named("floor")
                .solid(224, GROUND, 600, 64)
                .point("player", 100, GROUND));
        roll(5);
        game.run("wait 50", "expect player.x > 260", "expect floor.complete == false");
    }
}
