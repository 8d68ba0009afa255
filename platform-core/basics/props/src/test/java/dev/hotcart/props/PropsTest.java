package dev.hotcart.props;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.hotcart.api.level.Properties;
import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropsTest {
    private static final List<String> KINDS =
            List.of("shell", "block", "door", "button", "spikes", "vent", "flower", "lava", "coconut", "walker");

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    /** Adds a button that activates the first object after the yard's floor and player. */
    private static TestLevel activating(TestLevel level, double buttonX) {
        return level.point("button", buttonX, FLOOR).with("target", new Properties.Reference(3));
    }

    @Test
    void everyKindStandsOnItsPointOrItsBoxAtRestAndSilent() {
        play.listen();
        TestLevel level = yard(10);
        for (int i = 0; i < KINDS.size(); i++) {
            level.point(KINDS.get(i), 64 + 32 * i, FLOOR).named(KINDS.get(i) + "Point");
            level.box(KINDS.get(i), 500 + 32 * i, FLOOR - 16, 16, 16).named(KINDS.get(i) + "Box");
        }
        game.level(level);

        for (int i = 0; i < KINDS.size(); i++) {
            assertStands(KINDS.get(i) + "Point", 64 + 32 * i);
            assertStands(KINDS.get(i) + "Box", 508 + 32 * i);
        }
        game.run("wait 5");
        assertThat(play.heard()).isEmpty();
    }

    private void assertStands(String name, double x) {
        assertThat(game.number(name + ".x")).as(name).isEqualTo(x);
        assertThat(game.number(name + ".y") + game.number(name + ".body.halfHeight"))
                .as(name)
                .isEqualTo(FLOOR);
        assertThat(game.run("get " + name + ".vx " + name + ".vy")).as(name).isEqualTo("0 0");
    }

    @Test
    void aPropertyOutOfRangeIsRefusedByName() {
        game.write(
                "tall.tmx",
                yard(10).point("flower", 100, FLOOR).with("blocks", 9).xml());
        game.write(
                "back.tmx",
                yard(10).point("walker", 100, FLOOR).with("speed", -1).xml());

        assertThat(game.failure("level tall.tmx")).contains("tall.tmx", "\"blocks\"", "3 to 4");
        assertThat(game.failure("level back.tmx")).contains("back.tmx", "\"speed\"", "0 to 16");
    }

    @Test
    void aShellIsCollectedOnceAndAHiddenOneNotAtAll() {
        play.listen();
        game.level(yard(100)
                .point("shell", 140, FLOOR)
                .named("seen")
                .point("shell", 180, FLOOR)
                .named("unseen")
                .with("hidden", true));

        play.runTo(220);
        play.runTo(100);

        assertThat(game.run("get player.shells seen.active unseen.active")).isEqualTo("1 true false");
        assertThat(play.heard()).containsOnlyOnce("shell");
    }

    @Test
    void aJumpHitsABlockFromBelow() {
        play.listen();
        game.level(yard(100).box("block", 92, FLOOR - 80, 16, 16).named("block"));

        play.jump("");
        play.jump("");

        assertThat(game.run("get block.complete block.animation")).isEqualTo("true spent");
        assertThat(play.heard()).containsOnlyOnce("block");
    }

    @Test
    void onlyARollHitsABlockFromTheSide() {
        game.level(yard(100).point("block", 200, FLOOR).named("block"));
        game.run("hold right 60");
        assertThat(game.number("player.x")).isEqualTo(183);
        game.run("hold jump right 4", "wait 30");
        assertThat(game.flag("block.complete")).isFalse();

        game.run("set player.x 110", "set player.y 220", "hold right 20", "hold down 20");

        assertThat(game.flag("block.complete")).isTrue();
    }

    @Test
    void aDoorBarsTheWayUntilItsButtonIsPressed() {
        play.listen();
        game.level(yard(100)
                .point("door", 200, FLOOR)
                .named("gate")
                .point("button", 50, FLOOR)
                .named("button")
                .with("target", 3));
        game.run("hold right 60");
        assertThat(game.number("player.x")).isEqualTo(183);

        play.until("left", "button.complete");
        play.runTo(240);

        assertThat(game.run("get gate.animation gate.complete button.animation"))
                .isEqualTo("open true down");
        assertThat(play.heard()).containsSubsequence("button", "door-open");
    }

    @Test
    void aTimedDoorShutsAgainButNeverOnAnyone() {
        game.level(activating(yard(100).point("door", 200, FLOOR).named("gate").with("ticks", 60), 100));
        play.runTo(192);

        game.run("wait 120");
        assertThat(game.text("gate.animation")).isEqualTo("open");

        play.runTo(240);
        game.run("hold left 60");
        assertThat(game.text("gate.animation")).isEqualTo("closed");
        assertThat(game.number("player.x")).isEqualTo(217);
    }

    @Test
    void aButtonThatSpringsBackWorksADoorThatToggles() {
        game.level(yard(100)
                .point("door", 400, FLOOR)
                .named("gate")
                .with("open", true)
                .with("toggles", true)
                .point("button", 150, FLOOR)
                .with("target", 3)
                .with("springsBack", true));

        play.runTo(220);
        assertThat(game.text("gate.animation")).isEqualTo("closed");
        play.runTo(80);
        assertThat(game.text("gate.animation")).isEqualTo("open");
    }

    @Test
    void anEnemyPressesAButtonToo() {
        game.level(
                yard(10).point("walker", 200, FLOOR).point("button", 240, FLOOR).named("button"));

        assertThat(play.until("", "button.complete")).isEqualTo(45);
    }

    @Test
    void aButtonWhoseTargetCannotBeActivatedIsAWarning() {
        game.level(yard(10).point("button", 240, FLOOR).with("target", 2));

        assertThat(game.log()).anyMatch(line -> line.contains("\"player\", which cannot be activated"));
    }

    @Test
    void ceilingSpikesHangFromTheirPointAndHurtAJumper() {
        game.level(yard(100).point("spikes", 100, FLOOR - 90).named("spikes").with("ceiling", true));
        assertThat(game.number("spikes.y")).isEqualTo(FLOOR - 82);

        game.run("wait 10", "expect player.health == 3", "hold jump 18");

        assertThat(game.number("player.health")).isEqualTo(2);
    }

    @Test
    void hiddenSpikesAreHarmlessUntilActivated() {
        game.level(activating(yard(100).point("spikes", 150, FLOOR).with("hidden", true), 220));
        play.runTo(220);
        assertThat(game.number("player.health")).isEqualTo(3);

        game.run("hold left 40");

        assertThat(game.number("player.health")).isEqualTo(2);
    }

    @Test
    void aVentLiftsAStandingPlayerToTheTopOfItsSteamAndHoldsThemThere() {
        game.level(yard(100).box("vent", 84, FLOOR - 144, 32, 144));
        game.run("wait 60");

        for (int tick = 0; tick < 120; tick++) {
            game.run("wait 1");
            assertThat(play.feet()).isCloseTo(FLOOR - 144, within(32.0));
        }
    }

    @Test
    void aVentCarriesThePlayerOverAGapThatNoJumpClears() {
        TestLevel gap = new TestLevel(40, 20)
                .solid(0, FLOOR, 200, 32)
                .solid(360, FLOOR, 200, 32)
                .point("player", 100, FLOOR);
        game.level(gap);
        play.runTo(205);
        play.until("right jump", () -> game.text("player.movement").equals("dead"));

        game.level(gap.box("vent", 216, FLOOR + 16, 112, 16));
        play.runTo(400);
        play.until("", "player.grounded");

        assertThat(play.feet()).isEqualTo(FLOOR);
    }

    @ParameterizedTest
    @CsvSource({"true, 30, 118", "false, 54, 94"})
    void aTimedVentPushesWhileTurningOnAndOffOnlyIfHelpful(boolean helpful, int firstPush, int firstCalm) {
        game.level(yard(100)
                .point("vent", 100, FLOOR)
                .with("height", 1000)
                .with("offTicks", 30)
                .with("onTicks", 40)
                .with("helpful", helpful));

        play.until("", () -> game.number("player.vy") < 0);
        assertThat(game.number("tick")).isEqualTo(firstPush);

        game.run("wait 10");
        play.until("", () -> game.number("player.vy") > -4);
        assertThat(game.number("tick")).isEqualTo(firstCalm);
    }

    @Test
    void aStoppedVentWaitsToBeActivatedAndLiftsEnemiesToo() {
        game.level(activating(
                yard(100)
                        .point("vent", 400, FLOOR)
                        .named("vent")
                        .with("running", false)
                        .point("walker", 400, FLOOR)
                        .named("beetle")
                        .with("speed", 0),
                150));
        game.run("wait 60");
        assertThat(game.flag("beetle.grounded")).isTrue();

        play.until("right", "vent.complete");

        assertThat(game.number("beetle.y")).isLessThan(FLOOR - 64);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void aFlowerCarriesWhoeverStandsOnItToItsHeightThenHoversAndSinks(int blocks) {
        game.level(yard(100).point("flower", 100, FLOOR).named("flower").with("blocks", blocks));
        game.run("wait 10", "expect flower.active == false");
        play.jump("");

        play.until("", "flower.complete");
        assertThat(play.feet()).isEqualTo(FLOOR - 16 - 16 * blocks);
        assertThat(game.text("flower.animation")).isEqualTo("spin");

        game.run("wait 90");
        assertThat(play.feet()).isEqualTo(FLOOR - 16 - 16 * blocks);

        game.run("wait " + 16 * blocks);
        assertThat(play.feet()).isEqualTo(FLOOR - 16);
    }

    @ParameterizedTest
    @ValueSource(strings = {"playerStands", "playerRolls", "enemyStands", "enemyRolls"})
    void eachWayOfStartingAFlowerCanBeSwitchedOffAlone(String way) {
        assertThat(startsFlower(way, "nothing")).isTrue();
        assertThat(startsFlower(way, way)).isFalse();
    }

    private boolean startsFlower(String way, String switchedOff) {
        double x = switch (way) {
            case "playerStands" -> 100;
            case "playerRolls" -> 200;
            default -> 400;
        };
        TestLevel level = yard(100).point("flower", x, FLOOR).named("flower").with(switchedOff, false);
        switch (way) {
            case "enemyStands" -> level.point("walker", 400, FLOOR - 32);
            case "enemyRolls" -> level.point("walker", 200, FLOOR).with("speed", 0);
            default -> {}
        }
        game.level(level);
        game.run(way.endsWith("Rolls") ? "hold right 20" : "hold jump 18", "hold down 80");
        return game.flag("flower.active");
    }

    @Test
    void walkingPastAFlowerDoesNotStartIt() {
        game.level(yard(100)
                .point("flower", 200, FLOOR)
                .named("flower")
                .point("walker", 240, FLOOR)
                .with("facing", "left"));

        game.run("hold right 35", "wait 40");

        assertThat(game.flag("flower.active")).isFalse();
    }

    @Test
    void activatedLavaWarnsThenSpurtsHighEnoughToBurnAndIsCompleteWhenItHasFallen() {
        play.listen();
        game.level(activating(yard(100).point("lava", 100, FLOOR + 48).named("lava"), 100));

        game.run("wait 31");
        assertThat(game.number("player.health")).isEqualTo(3);
        game.run("wait 16");
        assertThat(game.number("player.health")).isEqualTo(2);

        assertThat(play.until("", "lava.complete")).isEqualTo(30 + 16);
        assertThat(play.heard()).containsSubsequence("lava-warning", "lava", "hurt");
    }

    @Test
    void lavaOnATimerSpurtsAgainAndAgain() {
        play.listen();
        game.level(yard(100).point("lava", 300, FLOOR).with("offTicks", 20));

        game.run("wait " + 3 * (20 + 30 + 16 + 30 + 16));

        assertThat(play.heard()).filteredOn("lava"::equals).hasSize(3);
    }

    @Test
    void anActivatedCoconutShakesFallsHurtsAndCracks() {
        play.listen();
        game.level(activating(yard(100).point("coconut", 100, 100).named("nut"), 100));
        game.run("wait 20");
        assertThat(game.run("get nut.animation nut.y")).isEqualTo("shaking 92");

        play.until("", "nut.complete");

        assertThat(game.run("get nut.animation nut.y player.health")).isEqualTo("cracked 232 2");
        assertThat(play.heard()).containsSubsequence("coconut-shake", "hurt", "coconut-crack");
    }

    @Test
    void aCoconutWithARangeDropsBehindARunnerAndGrowsBack() {
        game.level(yard(100)
                .point("coconut", 200, 100)
                .named("nut")
                .with("range", 24)
                .with("regrowTicks", 30));
        game.run("wait 60", "expect nut.active == false");

        play.until("right", "nut.complete");
        game.run("wait 70");

        assertThat(game.run("get nut.animation nut.y player.health")).isEqualTo("hanging 92 3");
    }

    @Test
    void eachOfManyButtonsFeelsOnlyTheWalkerOnIt() {
        TestLevel level = new TestLevel(1000, 20).solid(-8000, FLOOR, 16_000, 32);
        for (int i = 0; i < 200; i++) {
            level.point("button", 70 * i - 7000, FLOOR).named("button" + i);
            level.point("walker", 70 * i - 7000 + (i % 3 == 0 ? 17 : 18), FLOOR).with("speed", 0);
        }
        game.level(level);

        game.run("wait 1");

        for (int i = 0; i < 200; i++) {
            assertThat(game.flag("button" + i + ".complete")).as("button %d", i).isEqualTo(i % 3 == 0);
        }
    }

    @Test
    @DisabledForJreRange(min = JRE.JAVA_21, disabledReason = "StrictMath.sin and cos allocate from JDK 21 on")
    void aLevelFullOfBusyPropsAllocatesNothingInASteadyTick() {
        TestLevel level = new TestLevel(400, 20)
                .solid(0, FLOOR, 6400, 32)
                .point("player", 20, FLOOR)
                .point("vent", 20, FLOOR);
        for (int x = 100; x < 6000; x += 300) {
            level.point("walker", x, FLOOR).point("walker", x, 100).solid(x - 20, 100, 40, 8);
            level.point("vent", x, 40).point("flower", x + 100, FLOOR).point("button", x + 100, 100);
            level.point("shell", x, 140)
                    .point("coconut", x + 50, 60)
                    .with("range", 8)
                    .point("lava", x + 150, 60);
            level.point("door", x + 200, 60).point("block", x + 230, 60);
        }
        game.level(level);
        game.run("wait 300");

        // Keyframes and newly visited terrain allocate now and then, so it is the quietest batch that counts.
        assertThat(leastBytes("wait 30") - leastBytes("wait 10")).isLessThan(20 * 8);
    }

    private long leastBytes(String command) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 40; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.run(command);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
