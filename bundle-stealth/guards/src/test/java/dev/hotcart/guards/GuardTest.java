package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.OVERHEAD;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.hotcart.api.level.Properties;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuardTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @ParameterizedTest
    @EnumSource
    void aGuardGoesThroughTheWholeStoryInOrder(View view) {
        stage.level(view.level(1800, 600).box("room", 400, 200, 360, 160).box("room", 780, 200, 160, 160));
        stage.run("wait 60", "expect g.state == idle", "expect g.x == 600", "noise 500 310 200");
        assertThat(stage.until("search")).containsSubsequence("investigate", "search");
        assertThat(stage.number("g.x")).isCloseTo(500, within(1.0));
        assertThat(stage.until("idle")).containsExactly("search", "return", "idle");

        stage.run("wait 30", "set player.x 700");
        assertThat(stage.until("grab")).containsExactly("idle", "chase", "grab");
        assertThat(stage.game.text("player.cues")).contains("squeak");
        stage.run("hold right 20", "expect player.x == 700", "expect g.state == grab");
        stage.run("hold left 1\nhold right 1\n".repeat(3), "expect g.state == chase", "hold right 12", "wait 50");
        double lastSeen = stage.number("player.x");
        assertThat(lastSeen).isGreaterThan(710);

        stage.run("set player.x 1800");
        assertThat(stage.until("search")).containsExactly("chase", "overshoot", "search");
        assertThat(stage.number("g.x")).as("the middle of the next room").isCloseTo(860, within(1.0));
        assertThat(stage.until("return")).containsExactly("search", "return");
        assertThat(stage.number("g.x")).isCloseTo(lastSeen, within(1.0));
        stage.until("idle");
        assertThat(stage.number("g.x")).isCloseTo(600, within(0.1));
        stage.run("wait 590", "expect g.facing == right", "expect g.eyes.alert == high");
        stage.run("wait 20", "expect g.eyes.alert == relaxed", "expect player.health == 3");
    }

    private void glimpse(TestLevel level) {
        stage.level(level);
        stage.run("wait 2", "expect g.state == chase", "set player.x 1800");
    }

    @ParameterizedTest
    @EnumSource
    void withNoRoomItLooksASetDistanceFurtherOn(View view) {
        glimpse(view.level(500, 400));
        stage.until("search");
        assertThat(stage.number("g.x")).isCloseTo(596, within(1.0));
    }

    @Test
    void aShortTimeOutOfSightDoesNotLoseThePlayer() {
        glimpse(SIDE.level(520, 400));
        stage.run("wait 80", "expect g.state == chase", "set player.x 600");
        assertThat(stage.until("grab")).containsExactly("chase", "grab");
    }

    @Test
    void onHighAlertItSeesWhatARelaxedGuardWouldMiss() {
        stage.level(SIDE.level(500, 400).property("ambient", 55));
        stage.run(
                "wait 5",
                "expect g.sees == false",
                "set g.eyes.threshold 0",
                "wait 1",
                "set g.eyes.threshold 50",
                "set player.x 1800");
        stage.until("idle");
        stage.run("set player.x 500", "wait 1", "expect g.sees == true");
    }

    @Test
    void aPlayerWhoDoesNotStruggleIsHurt() {
        stage.level(SIDE.level(440, 400));
        stage.until("grab");
        stage.run("wait 170", "expect player.health == 3", "wait 20", "expect player.health == 2");
    }

    @Test
    void aGrabDoesNotOutlastItsGuardOrTheDomain() {
        for (String release : List.of("strike g", "disable stealth")) {
            stage.level(SIDE.level(440, 400).property("guards.parries", false));
            stage.until("grab");
            stage.run(release, "hold right 15", "expect player.x > 450", "expect player.movement == grounded");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGuardPatrolsItsLineAndTakesItUpAgainAfterANoise(View view) {
        stage.level(view.level(1800, 400).polyline("patrol", 400, FLOOR, 500, FLOOR));
        stage.until("g.x", "500", 200);
        stage.until("g.x", "400", 300);
        stage.run("expect g.state == idle", "noise 300 310 200", "wait 2");
        stage.until("idle");
        stage.until("g.x", "500", 200);
    }

    @Test
    void aPolygonThatAGuardNamesIsWalkedRound() {
        stage.level(OVERHEAD.level()
                .polygon("patrol", 400, 300, 500, 300, 500, 400)
                .point("guard", 400, 300)
                .named("g")
                .with("patrol", new Properties.Reference(1)));
        stage.until("g.x", "500", 200);
        stage.until("g.y", "396", 300);
        stage.until("g.y", "296", 400);
        stage.run("expect g.x == 400");
    }

    @ParameterizedTest
    @EnumSource
    void givingUpCanMeanANewPostOrPatrollingTheArea(View view) {
        stage.level(view.level(1800, 400).with("giveUp", "stay"));
        stage.run("noise 600 316 300", "wait 2");
        assertThat(stage.until("idle")).containsExactly("investigate", "search", "idle");
        stage.run("wait 300", "expect g.x == 600", "expect g.guard.postX == 600");

        stage.level(view.level(1800, 400).with("giveUp", "patrol"));
        stage.run("noise 600 316 300", "wait 2");
        stage.until("idle");
        stage.until("g.x", "664", 300);
        stage.until("g.x", "536", 300);
    }

    @ParameterizedTest
    @EnumSource
    void aGuardThatSeesThePlayerCallsThoseNearby(View view) {
        stage.level(view.level(500, 400)
                .point("guard", 200, FLOOR)
                .named("near")
                .point("guard", 100, FLOOR)
                .named("far"));
        stage.run("wait 2", "expect near.state == investigate", "expect far.state == idle");
        stage.until("near.state", "chase", 200);
    }

    @Test
    void withoutTakedownsAndParriesABlowFromBehindTurnsAGuardAndThreeDefeatIt() {
        stage.level(SIDE.level(360, 400).property("guards.takedowns", false).property("guards.parries", false));
        stage.run(
                "strike g", "wait 2", "expect g.health == 2", "expect g.facing == left", "expect g.animation == hurt");
        stage.until("chase");
        stage.run("strike g", "strike g", "wait 1");
        assertThat(stage.game.failure("get g.state")).contains("g");
    }

    @ParameterizedTest
    @EnumSource
    void swappingTheJarsInMidChaseChangesNoHash(View view) {
        List<String> hashes = new ArrayList<>();
        for (boolean swaps : new boolean[] {false, true}) {
            stage.level(view.level(520, 400).solid(560, FLOOR - 16, 32, 16).point("guard", 250, FLOOR));
            stage.run("wait 10", "expect g.state == chase");
            for (String bundle : List.of("guards", "threshold", "guards")) {
                stage.run("hold right jump 25");
                if (swaps) {
                    String before = stage.game.hash();
                    stage.game.swap(stage.game.jar(bundle));
                    stage.run("disable stealth", "enable stealth");
                    assertThat(stage.game.hash()).isEqualTo(before);
                }
            }
            stage.run("wait 300");
            hashes.add(stage.game.hash());
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    @Test
    void aChaseSurvivesASaveAndARewind() {
        glimpse(SIDE.level(520, 400).solid(440, FLOOR - 16, 32, 16));
        stage.run("wait 20", "save chase.save", "wait 200");
        String hash = stage.game.hash();
        stage.run("rewind 190", "replay");
        assertThat(stage.game.hash()).isEqualTo(hash);
        stage.run("load chase.save", "wait 200");
        assertThat(stage.game.hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @EnumSource
    void anAddOnReplacesTheBrainThroughTheContractAlone(View view) {
        stage.game.swap(new TestBundle("coward").registering("""
                registry.link("flee", Glimpse.class, (world, glimpse, next) -> {
                    next.pass();
                    if (world.get(glimpse.watcher, Eyes.class).sees) {
                        world.get(glimpse.watcher, Guard.class).state = "flee";
                        world.get(glimpse.watcher, Errand.class).go(200, 316, 3);
                    }
                });
                registry.on("peek", Heard.class, (world, heard) -> {
                    world.get(heard.listener(), Guard.class).state = "peek";
                    world.get(heard.listener(), Errand.class).go(heard.noise().x(), heard.noise().y(), 1);
                });
                """));
        stage.level(view.level(500, 400).solid(280, FLOOR - 24, 32, 24));
        stage.run("disable guardBrain", "wait 200", "expect g.state == flee", "expect g.x == 200");
        stage.run("noise 150 316 100", "wait 100", "expect g.state == peek", "expect g.x == 150");
        stage.run("disable coward", "enable guardBrain", "set player.x 1800");
        assertThat(stage.until("idle")).containsExactly("peek", "return", "idle");
    }

    @ParameterizedTest
    @EnumSource
    @DisabledForJreRange(min = JRE.JAVA_21, disabledReason = "StrictMath.sin and cos allocate from JDK 21 on")
    void aSteadyTickOfWatchersAndLightsAllocatesNothing(View view) {
        TestLevel level = view.level().property("ambient", 20).point("player", 100, FLOOR);
        for (int x = 40; x < 1500; x += 100) {
            level.point("light", x, 200)
                    .with("radius", 140)
                    .point("camera", x, 200)
                    .point("animal", x + 300, FLOOR);
            level.polyline("guard", x + 100, FLOOR, x + 400, FLOOR);
        }
        stage.level(level);
        stage.run("wait 100");
        assertThat(leastBytes("wait 30") - leastBytes("wait 10")).isLessThan(20 * 8);
    }

    /** Keyframes and new paths allocate now and then, so it is the quietest batch that counts. */
    private long leastBytes(String command) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 30; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            stage.run(command);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
