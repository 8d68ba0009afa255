package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest extends Playing {
    @ParameterizedTest
    @ValueSource(ints = {2, 6, 16, 40})
    void aThinWallStopsARunnerAtAnySpeedTenPixelsAway(int speed) {
        game.level(floor().solid(600, 100, 2, 300));
        game.run("set player.groundSpeed " + speed, "hold right 120");
        assertThat(Math.floor(player("x"))).isEqualTo(589);
        assertThat(game.text("player.animation")).isEqualTo("push");

        game.run("set player.x 500", "set player.groundSpeed " + speed, "hold jump 1", "hold right jump 50");
        assertThat(Math.floor(player("x"))).isEqualTo(589);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aThinFloorCatchesAVeryLongFall(boolean oneWay) {
        game.level(empty().solid(0, 9000, 800, 2).with("oneWay", oneWay).point("player", 400, 100));
        until("", this::grounded);

        assertThat(game.run("get player.x player.lives")).isEqualTo("400 3");
        assertThat(Math.floor(player("y"))).isEqualTo(8980);
    }

    @ParameterizedTest
    @CsvSource({"11, true", "12, false"})
    void aStepBlocksOnceItReachesTheAnkles(int height, boolean climbs) {
        game.level(floor().solid(500, GROUND - height, 400, height));
        game.run("hold right 100");

        assertThat(player("x") > 500).isEqualTo(climbs);
    }

    @Test
    void aBlockAtChestHeightIsBumpedButDoesNotStopThePlayer() {
        installSpy();
        game.level(floor().box("platform", 500, GROUND - 30, 16, 16));
        game.run("hold right 100");

        assertThat(game.text("spy.log")).startsWith("bump:RIGHT");
        assertThat(player("groundSpeed")).isEqualTo(100 * 0.046875);
    }

    @Test
    void terrainOverAGapOfOneTileIsAWall() {
        game.level(floor().solid(500, 200, 64, 184));
        game.run("hold right 100");

        assertThat(Math.floor(player("x"))).isEqualTo(489);
    }

    @Test
    void aBlockNarrowerThanTheFeetIsHitFromBelowAndStoodOn() {
        game.level(floor().box("block", 393, GROUND - 90, 16, 16).named("block"));
        game.run("hold jump 20");
        assertThat(game.flag("block.complete")).isTrue();

        game.run("set player.y 200", "wait 60");
        assertThat(Math.floor(player("y"))).isEqualTo(STANDING - 90);
    }

    @ParameterizedTest
    @CsvSource({"right, 200, 237", "down, 200, 237", "right, 400, 224", "down, 400, 224"})
    void aRampWithSharpCornersIsClimbedAtItsOwnAngle(String action, int rise, int angle) {
        game.level(floor().polygon("solid", 600, GROUND, 1000, GROUND - rise, 1000, GROUND));
        game.run("set player.groundSpeed 15");
        until(action, () -> player("x") > 700);

        assertThat(player("angle")).isEqualTo(angle);
        assertThat(player("groundSpeed")).isGreaterThan(12);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 75, 85})
    void aSheerFaceWithNoCurveAtItsFootIsAWall(int degrees) {
        double run = 200 / Math.tan(Math.toRadians(degrees));
        game.level(floor().polygon("solid", 500, GROUND, 500 + run, GROUND - 200, 800, GROUND - 200, 800, GROUND));
        game.run("hold right 400");

        assertThat(player("y")).isGreaterThan(STANDING - 16);
        assertThat(player("x")).isBetween(485.0, 505.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {45, 52, 60, 75})
    void aPlayerWhoLandsOnASteepFaceRunsDownOntoTheFloor(int degrees) {
        double run = 200 / Math.tan(Math.toRadians(degrees));
        game.level(floor().polygon("solid", 500 - run, GROUND - 200, 500, GROUND, 500 - run, GROUND));
        game.run("set player.x " + (500 - run / 2), "set player.y 200", "wait 200");

        assertThat(Math.floor(player("y"))).isEqualTo(STANDING);
        assertThat(player("x")).isGreaterThan(500);
    }

    @Test
    void aBallWithNoRoomToStandRollsOn() {
        game.level(floor().solid(450, GROUND - 96, 600, 64));
        game.run("set player.groundSpeed 2.5", "hold down 1");
        until("", () -> !game.flag("player.rolling"));

        assertThat(player("x")).isGreaterThan(1050);
    }

    @Test
    void aMovingPlatformCarriesThePlayerAndPushesOneWhoStandsInItsWay() {
        game.level(floor().box("platform", 800, 300, 64, 16)
                .with("dx", 100)
                .with("dy", -50)
                .box("platform", 1500, GROUND - 48, 32, 48)
                .with("dx", 200));
        game.run("set player.x 832", "set player.y 280.5", "wait 120");
        assertThat(player("x")).isBetween(931.0, 932.0);
        assertThat(player("y")).isEqualTo(230.5);

        game.run("wait 120", "set player.x 1600", "set player.y 380.5", "wait 120");
        assertThat(game.run("get player.x player.y")).isEqualTo("1741 380.5");
    }

    @Test
    void aPlayerPutInsideTerrainIsFreed() {
        game.level(floor());
        game.run("set player.y " + (GROUND + 5), "wait 5");

        assertThat(game.run("get player.y player.grounded")).isEqualTo("380 true");
    }

    @Test
    void aWalkerIsStompedByAJumpAndBowledByARoll() {
        game.level(floor().point("walker", 400, GROUND)
                .named("below")
                .with("speed", 0)
                .point("walker", 900, GROUND)
                .named("ahead")
                .with("speed", 0));
        game.run("set player.y 250");
        until("", () -> player("vy") < 0);
        until("right", this::grounded);
        game.run("set player.groundSpeed 8", "hold down 1");
        until("", () -> game.text("ahead.stance").equalsIgnoreCase("rolling"));

        assertThat(player("health")).isEqualTo(3);
    }

    @Test
    void changingProviderInMidRunAndInMidAirKeepsPlaceAndVelocity() {
        game.level(floor());
        game.run("use arcade", "hold right 30");
        double x = player("x");
        game.run("use momentum", "hold right 1");
        assertThat(player("groundSpeed")).isEqualTo(2.5 + 0.046875);
        assertThat(player("x") - x).isBetween(2.54, 2.55);

        game.run("hold right 100", "hold right jump 5");
        for (String provider : List.of("arcade", "momentum")) {
            double vx = player("vx");
            double vy = player("vy");
            double feet = player("y") + player("body.halfHeight");
            game.run("use " + provider, "hold right jump 1");
            assertThat(player("vx") - vx).isBetween(-0.2, 0.2);
            assertThat(player("vy") - vy).isBetween(0.1, 0.4);
            assertThat(player("y") + player("body.halfHeight") - feet - vy).isBetween(-0.3, 0.3);
        }
    }

    @Test
    void aPlayerWhoCrouchedUnderArcadeKeepsTheirFeetOnTheFloor() {
        game.level(floor());
        game.run("use arcade", "hold down 3", "use momentum", "hold down 1");
        assertThat(game.run("get player.y player.movement")).isEqualTo("380 crouching");

        game.run("use arcade", "wait 1");
        assertThat(game.run("get player.y player.body.duck")).isEqualTo("380 0");
    }
}
