package dev.hotcart.guards;

import static dev.hotcart.guards.View.OVERHEAD;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HearingTest {
    @RegisterExtension
    final Stage stage = new Stage();

    /** A long room, shut on every side. */
    private static TestLevel corridor() {
        return SIDE.level(40, 500).solid(0, 224, 1920, 16).solid(0, 224, 16, 96).solid(1904, 224, 16, 96);
    }

    private double muffling(TestLevel level) {
        stage.level(level);
        return stage.ask("muffling 400 300 500 300");
    }

    @Test
    void loudnessFallsWithDistanceToNothingAtTheRange() {
        stage.level(corridor());
        stage.run("noise 300 300 200", "wait 1", "expect g.state == idle");
        stage.run("disable guardBrain", "noise 350 300 200", "wait 1", "expect g.loudness == 0.25");
        stage.run("noise 450 300 200", "wait 1", "expect g.loudness == 0.75");
    }

    @Test
    void eachThingBetweenTakesItsShare() {
        assertThat(muffling(corridor())).isZero();
        assertThat(muffling(corridor().box("curtain", 420, 240, 16, 80))).isCloseTo(0.35, within(1e-9));
        assertThat(muffling(corridor().box("door", 450, 240, 16, 80))).isCloseTo(0.6, within(1e-9));
        assertThat(muffling(corridor().solid(450, 240, 16, 80))).isCloseTo(0.75, within(1e-9));
        assertThat(muffling(corridor()
                        .box("curtain", 410, 240, 16, 80)
                        .with("muffling", 0.5)
                        .box("door", 430, 240, 16, 80)
                        .solid(460, 240, 16, 80)))
                .isCloseTo(1 - 0.5 * 0.4 * 0.25, within(1e-9));
    }

    @Test
    void aGuardHearsByTheSameMufflingThatTheMixerIsOffered() {
        double carried = 800 * (1 - muffling(corridor().solid(450, 240, 16, 80)));
        stage.run("noise 400 300 390", "wait 1", "expect g.state == idle", "noise 400 300 800", "wait 1");
        assertThat(stage.number("g.loudness")).isCloseTo(1 - 100 / carried, within(1e-9));
    }

    @Test
    void anOpenDoorLetsSoundRoundACorner() {
        stage.level(OVERHEAD.level(40, 500)
                .solid(440, -400, 16, 632)
                .box("door", 440, 232, 16, 40)
                .named("door")
                .solid(440, 272, 16, 800));
        assertThat(stage.ask("muffling 400 316 500 316")).isCloseTo(0.75, within(1e-9));
        stage.run("noise 400 316 220", "wait 1", "expect g.state == idle", "activate door", "wait 30");
        assertThat(stage.ask("muffling 400 316 500 316")).isBetween(0.2, 0.45);
        stage.run("noise 400 316 220", "wait 1", "expect g.state == investigate");
    }

    @ParameterizedTest
    @EnumSource
    void aGuardHearsRunningBehindItButNotStandingStill(View view) {
        stage.level(view.level(340, 400).property("ambient", 0));
        stage.run("wait 120", "expect g.state == idle", "set player.x 300", "hold right 40", "expect g.state != idle");
    }

    @Test
    void footstepsAreLouderWithSpeedAndQuieterInACrouch() {
        double running = loudest("hold right 60");
        stage.run("set arcade.runSpeed 1.25");
        double walking = loudest("hold right 60");
        assertThat(walking).isPositive().isEqualTo(running / 2);
        assertThat(loudest("hold right down 120")).isPositive().isLessThan(walking / 2);
    }

    private double loudest(String input) {
        stage.level(SIDE.level(100, 1500));
        stage.run(input);
        return stage.number("player.lastRange");
    }

    @Test
    void aLandingIsHeard() {
        stage.level(SIDE.level(340, 400));
        stage.run("hold jump 20", "expect g.state == idle");
        stage.until("player.grounded", "true", 60);
        stage.run("wait 1", "expect g.state != idle");
    }

    @Test
    void aDeafGuardHearsNothing() {
        stage.level(SIDE.level(40, 500).with("hearing", 0));
        stage.run("noise 490 300 500", "wait 2", "expect g.state == idle");
    }
}
