package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.OVERHEAD;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PathTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private void start(TestLevel level) {
        stage.level(level);
        stage.run("disable guardBrain");
    }

    /** Sends the guard so that its feet end on a point. */
    private void reaches(double x, double feet) {
        stage.run("send g " + x + " " + (feet - 4));
        stage.until("g.errand.progress", "arrived", 2000);
        assertThat(stage.number("g.x")).isCloseTo(x, within(1.0));
        assertThat(stage.number("g.y") + stage.number("g.body.halfHeight")).isCloseTo(feet, within(1.0));
    }

    private void givesUpOn(double x, double feet) {
        stage.run("send g " + x + " " + (feet - 4));
        stage.until("g.errand.progress", "unreachable", 2000);
    }

    private static TestLevel wallWithADoor(TestLevel level) {
        return level.solid(500, -800, 16, FLOOR - 48 + 800)
                .solid(500, FLOOR, 16, 800)
                .box("door", 500, FLOOR - 48, 16, 48)
                .named("door");
    }

    @ParameterizedTest
    @EnumSource
    void aGuardOpensADoorInItsWay(View view) {
        start(wallWithADoor(view.level(20, 400)));
        reaches(600, FLOOR);
        stage.run("expect door.solid.enabled == false");
        reaches(400, FLOOR);
    }

    @Test
    void oneThatMayNotOpenDoorsStopsAtThem() {
        start(wallWithADoor(SIDE.level(20, 400).with("opensDoors", false)));
        givesUpOn(600, FLOOR);
        stage.run("expect door.solid.enabled == true", "expect g.x > 480");
    }

    @Test
    void itTakesStairsOfAnyShapeThroughAFloorAndBack() {
        for (TestLevel level : List.of(
                SIDE.level(20, 400).polyline("stairs", 301, FLOOR, 203, FLOOR - 96),
                SIDE.level(20, 400).box("stairs", 600, FLOOR - 96, 96, 96),
                SIDE.level(20, 400).point("stairs", 600, FLOOR).polyline("stairs", 600, FLOOR - 96, 648, FLOOR - 48))) {
            start(level.solid(100, FLOOR - 96, 800, 16));
            reaches(420, FLOOR - 96);
            reaches(400, FLOOR);
        }
    }

    @Test
    void itClimbsStepsAndSlopes() {
        TestLevel level =
                SIDE.level(20, 400).polygon("solid", 800, FLOOR, 900, FLOOR - 90, 1000, FLOOR - 90, 1100, FLOOR);
        for (int step = 1; step <= 6; step++) {
            level.solid(440 + 12 * step, FLOOR - 8 * step, 200 - 12 * step, 8);
        }
        start(level);
        reaches(600, FLOOR - 48);
        reaches(950, FLOOR - 90);
        reaches(1200, FLOOR);
        reaches(400, FLOOR);
    }

    @Test
    void itLeapsFromPlatformToPlatformAndComesDownAgain() {
        start(SIDE.level(20, 400)
                .solid(450, FLOOR - 48, 64, 8)
                .with("oneWay", true)
                .solid(450, FLOOR - 96, 64, 8)
                .with("oneWay", true)
                .solid(560, FLOOR - 128, 64, 16)
                .box("platform", 670, FLOOR - 128, 64, 8));
        reaches(700, FLOOR - 128);
        reaches(480, FLOOR - 96);
        reaches(480, FLOOR);
    }

    @Test
    void itLeapsAGapButDoesNotThrowItselfIntoAChasm() {
        start(new TestLevel(120, 40)
                .solid(0, FLOOR, 480, 32)
                .solid(528, FLOOR, 200, 32)
                .solid(1000, FLOOR, 200, 32)
                .point("player", 20, FLOOR)
                .point("guard", 400, FLOOR)
                .named("g"));
        reaches(600, FLOOR);
        givesUpOn(1100, FLOOR);
        stage.run("wait 60", "expect g.y == 300", "expect g.x > 700");
    }

    @Test
    void fromAboveItWalksAwayFromItsGoalToGetRoundAWall() {
        start(OVERHEAD.level(20, 400)
                .solid(300, 240, 160, 16)
                .solid(444, 240, 16, 160)
                .solid(300, 384, 160, 16));
        reaches(500, FLOOR);
    }

    @Test
    void fromAboveItGetsThroughAGapOfOneTile() {
        start(OVERHEAD.level(20, 400).solid(496, -800, 16, 1008).solid(496, 224, 16, 1000));
        reaches(600, FLOOR);
    }

    @ParameterizedTest
    @EnumSource
    void aNoiseThatItCannotReachIsSearchedForFromAsNearAsItCanGet(View view) {
        stage.level(view.level(20, 400)
                .solid(500, 200, 16, 160)
                .solid(600, 200, 16, 160)
                .solid(500, 200, 116, 16)
                .solid(500, 344, 116, 16));
        stage.run("noise 540 300 900", "wait 2");
        assertThat(stage.until("search")).containsExactly("investigate", "search");
        assertThat(stage.number("g.x")).isBetween(480.0, 500.0);
        assertThat(stage.until("idle")).containsExactly("search", "return", "idle");
        stage.run("expect g.x == 400");
    }

    @Test
    void itDoesNotLeapAtAPlatformThatIsMovingAway() {
        start(new TestLevel(120, 40)
                .solid(0, FLOOR, 480, 32)
                .box("platform", 520, FLOOR, 32, 8)
                .with("dx", 200)
                .point("guard", 400, FLOOR)
                .named("g"));
        stage.run("wait 5");
        givesUpOn(536, FLOOR);
        stage.run("wait 200", "expect g.y == 300");
    }

    @Test
    void fromTheSideItCrossesAnyRunOfSlopesGapsDoorsAndBlocksBothWays() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed * 77L);
            TestLevel level =
                    new TestLevel(120, 60).point("guard", 40, 600).named("g").solid(0, 600, 80, 200);
            int grid = seed % 2 == 0 ? 16 : 1;
            int x = 80;
            int y = 600;
            for (int piece = 0; piece < 14; piece++) {
                int width = (16 + random.nextInt(60)) / grid * grid;
                int rise = (random.nextInt(97) - 48) / grid * grid;
                switch (random.nextInt(6)) {
                    case 0 -> {
                        rise = Math.max(-width, Math.min(width, rise));
                        level.polygon("solid", x, y, x + width, y + rise, x + width, 1200, x, 1200);
                    }
                    case 1 -> {
                        x += 32;
                        rise /= 2;
                        level.solid(x, y + rise, width, 8).with("oneWay", true);
                    }
                    case 2 -> {
                        rise = 0;
                        width = 80;
                        level.solid(x, y, width, 600).point("door", x + 40, y).solid(x + 32, y - 248, 16, 200);
                    }
                    default -> level.solid(x, y + rise, width, 600);
                }
                x += width;
                y += rise;
            }
            start(level.solid(x, y, 80, 600));
            reaches(x + 40, y);
            reaches(40, 600);
        }
    }

    @Test
    void fromAboveItCrossesAnyFieldOfBlocks() {
        Random random = new Random(5);
        for (int round = 0; round < 12; round++) {
            TestLevel level = OVERHEAD.level(20, 101 + round);
            for (int block = 0; block < 30; block++) {
                level.solid(
                        140 + random.nextInt(300),
                        200 + random.nextInt(200),
                        4 + random.nextInt(50),
                        4 + random.nextInt(50));
            }
            start(level);
            reaches(540 + random.nextInt(20), 250 + random.nextInt(100));
        }
    }
}
