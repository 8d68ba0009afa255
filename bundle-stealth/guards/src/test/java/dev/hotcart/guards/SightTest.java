package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.OVERHEAD;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SightTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private boolean sees(TestLevel level, int ambient) {
        stage.level(level.property("ambient", ambient).property("guards.noticeTouch", false));
        stage.run("wait 1");
        return stage.game.flag("g.sees");
    }

    @ParameterizedTest
    @EnumSource
    void aRelaxedGuardSeesStraightAheadAtLight65AndNot64(View view) {
        for (int distance : new int[] {12, 24, 48, 79, 81, 128}) {
            assertThat(sees(view.level(400 + distance, 400), 65))
                    .as("at %d px", distance)
                    .isTrue();
            assertThat(sees(view.level(400 + distance, 400), 64))
                    .as("at %d px", distance)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void atTheEdgeOfItsConeItSeesAtLight85AndNot84(View view) {
        TestLevel level = view.level()
                .point("player", 500, FLOOR - 70)
                .point("guard", 400, FLOOR)
                .named("g");
        assertThat(sees(level, 85)).isTrue();
        assertThat(sees(level, 84)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void itSeesNothingBehindItBeyondItsConeOrThroughAWall(View view) {
        assertThat(sees(view.level(360, 400), 100)).isFalse();
        assertThat(sees(view.level(360, 400).with("facing", "left"), 100)).isTrue();
        assertThat(sees(view.level(600, 400), 100)).isFalse();
        assertThat(sees(view.level(480, 400).solid(440, 200, 2, 200), 100)).isFalse();
    }

    @Test
    void fromAboveAGuardCanLookDownThePicture() {
        TestLevel level = OVERHEAD.level()
                .point("player", 400, 420)
                .point("guard", 400, FLOOR)
                .named("g");
        assertThat(sees(level, 100)).isFalse();
        assertThat(sees(level.with("turn", 90), 65)).isTrue();
        stage.run("expect g.animation == idleFront");
    }

    @Test
    void theThresholdIsTheGuardsOwn() {
        assertThat(sees(SIDE.level(480, 400).with("threshold", 20), 26)).isTrue();
        assertThat(sees(SIDE.level(480, 400).with("threshold", 20), 25)).isFalse();
    }

    @Test
    void crouchingHidesThePlayerBehindLowCover() {
        TestLevel level = SIDE.level(500, 400).solid(470, FLOOR - 30, 16, 30);
        assertThat(sees(level, 100)).isTrue();
        stage.level(level);
        stage.run("hold down 2", "expect g.sees == false");
    }

    @Test
    void theFirstAreaThatHoldsTheTargetCountsAndVariantsGoByActivityAndAlert() {
        stage.game.swap(new TestBundle("owl").asset("cones/owl.toml", """
                area = [{ shape = "circle", reach = 60, modifier = 3 }, { shape = "circle", reach = 200, modifier = 0.1 }]
                variant = [{ activity = "doze" }, { alert = "keen", area = [{ shape = "box", reach = 60, width = 60 }] }]
                """));
        stage.run("disable guardBrain");
        assertThat(sees(SIDE.level(300, 400).with("cone", "owl"), 5)).isTrue();
        stage.run("set g.eyes.activity doze", "wait 1", "expect g.sees == false");
        assertThat(sees(SIDE.level(440, 400).with("cone", "owl"), 100)).isFalse();
        stage.run("set g.eyes.alert keen", "wait 1", "expect g.sees == true");
    }

    @Test
    void aConeThatIsMissingOrWrongRefusesTheLevelWithTheCause() {
        stage.game.swap(new TestBundle("owl").asset("cones/owl.toml", "[[area]]\nangle = 400\nreach = 9\n"));
        stage.game.write("a.tmx", SIDE.level(0, 400).with("cone", "gaurd").xml());
        stage.game.write("b.tmx", SIDE.level(0, 400).with("cone", "owl").xml());
        assertThat(stage.game.failure("level a.tmx")).contains("no cone \"gaurd\"", "guard, owl");
        assertThat(stage.game.failure("level b.tmx")).contains("owl.toml", "angle", "from 0 to 360");
    }

    @Test
    void aCameraSweepsOntoThePlayerAndItsAlarmBringsAGuard() {
        stage.level(SIDE.level(420, 700)
                .point("camera", 400, 220)
                .named("eye")
                .with("tilt", 30)
                .with("sweep", 80));
        stage.run("wait 1", "expect eye.sees == false");
        stage.until("eye.sees", "true", 150);
        assertThat(stage.until("grab")).containsExactly("investigate", "chase", "grab");
        assertThat(stage.game.text("player.cues")).contains("alarm");
    }

    @Test
    void aCameraThatIsSwitchedOffIsBlind() {
        stage.level(SIDE.level(480, 1500).point("camera", 400, 230).named("eye"));
        stage.run("wait 1", "expect eye.sees == true", "activate eye", "wait 3", "expect eye.sees == false");
    }

    @Test
    void anAnimalSmellsThePlayerInTheDarkAndItsCryBringsAGuard() {
        stage.level(SIDE.level(380, 600)
                .property("ambient", 0)
                .point("animal", 400, FLOOR)
                .named("goose"));
        stage.run("wait 3", "expect goose.sees == true", "expect g.state == investigate");
    }

    @Test
    void theSuspicionMeterFillsOnlyPastTheThresholdAndDrainsAgain() {
        stage.run("use suspicion", "disable guardBrain");
        stage.level(SIDE.level(480, 400).property("ambient", 64));
        stage.run("wait 200", "expect g.eyes.suspicion == 0");
        stage.level(SIDE.level(480, 400).property("ambient", 65));
        stage.run("wait 20", "expect g.sees == false", "expect g.eyes.suspicion > 0.2");
        stage.run("set player.x 100", "wait 200", "expect g.eyes.suspicion == 0");
        stage.run("set player.x 480", "wait 60", "expect g.sees == true");
    }

    @Test
    void suspicionRisesFasterForTheNearTheMovingAndTheUpright() {
        stage.run("use suspicion", "disable guardBrain");
        double still = suspicion(480, "wait 10");
        assertThat(suspicion(440, "wait 10")).isGreaterThan(still);
        assertThat(suspicion(480, "hold right 10")).isGreaterThan(still);
        assertThat(suspicion(480, "hold down 10")).isPositive().isLessThan(still);
    }

    private double suspicion(int playerX, String input) {
        stage.level(SIDE.level(playerX, 400));
        stage.run(input);
        return stage.number("g.eyes.suspicion");
    }

    @Test
    void aSuspiciousGuardComesToLookBeforeItChases() {
        stage.run("use suspicion");
        stage.level(SIDE.level(520, 400));
        assertThat(stage.until("chase")).containsExactly("idle", "investigate", "chase");
    }

    @Test
    void theProviderCanChangeInMidChase() {
        stage.level(SIDE.level(520, 400));
        stage.run("wait 5", "use suspicion", "wait 1", "expect g.sees == true", "expect g.state == chase");
    }
}
