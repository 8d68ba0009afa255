package dev.hotcart.cli;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stealth stays stealth when combat is on. */
class GuardsInCombatTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Playthrough play = new Playthrough(game);

    private static TestLevel guarded(String movement, double x, String facing) {
        return Playthrough.yard(100)
                .property("movement", movement)
                .point("guard", x, FLOOR)
                .named("g")
                .with("facing", facing);
    }

    private void swingUntil(String state) {
        play.until("", () -> game.run("hold attack 1", "get g.state").equals(state));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum", "overhead"})
    void anAlertGuardParriesFromTheFrontAndGrabs(String movement) {
        play.listen();
        game.level(guarded(movement, 160, "left"));

        swingUntil("grab");

        assertThat(game.number("g.health")).isEqualTo(3);
        assertThat(play.heard()).contains("parry");
    }

    @Test
    void aBallBouncesOffAnAlertGuardAndAStompStillHurtsHim() {
        game.level(guarded("momentum", 200, "left"));
        game.run("set player.vx 6", "hold down 14", "expect player.vx < 0", "expect g.health == 3", "wait 10");

        game.run(
                "set player.x " + (game.number("g.x") - 8),
                "set player.y 176",
                "set player.vx 0",
                "set player.vy 4",
                "wait 6");

        assertThat(game.run("get g.health g.state")).isEqualTo("2 chase");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum", "overhead"})
    void aWhipFromBehindIsATakedownThoughHeHearsIt(String movement) {
        game.level(guarded(movement, 150, "right"));

        game.run("hold attack 1", "wait 200");

        assertThat(game.run("get g.state g.health g.complete g.sees")).isEqualTo("down 0 true false");
    }

    @Test
    void aSpinDashFromBehindIsATakedown() {
        game.level(guarded("momentum", 220, "right"));

        game.run("hold down 3", "hold down jump 1", "hold down 3", "wait 30");

        assertThat(game.run("get g.state player.health")).isEqualTo("down 3");
        assertThat(game.number("player.x")).isGreaterThan(260);
    }

    @Test
    void anArmedGuardFightsBackAndWithoutWeaponsStillGrabs() {
        TestLevel level = guarded("arcade", 200, "left").with("weapon", "sword");
        game.level(level);
        assertThat(play.until("", () -> game.number("player.health") == 2)).isLessThan(60);

        for (String off : List.of("set guards.fightsBack false", "disable weapons")) {
            game.level(level);
            game.run(off);
            play.until("", () -> game.text("g.state").equals("grab"));
            game.run("expect player.health == 3");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGuardWhoFindsOneDownRaisesTheAlarm(boolean finds) {
        game.level(guarded("arcade", 150, "right")
                .property("guards.findsFallen", finds)
                .polyline("guard", 500, FLOOR, 230, FLOOR)
                .named("finder")
                .with("hearing", 0)
                .point("guard", 460, FLOOR)
                .named("far")
                .with("hearing", 0));
        game.run("hold attack 1", "wait 30", "expect g.state == down", "set player.x 10", "expect far.state == idle");

        play.until("", () -> game.number("finder.x") < 240);

        assertThat(game.text("far.state")).isEqualTo(finds ? "investigate" : "idle");
        assertThat(game.text("finder.eyes.alert")).isEqualTo(finds ? "high" : "relaxed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threshold", "suspicion"})
    void aGuardNoticesATouchInPitchDarkness(String sight) {
        TestLevel level = guarded("arcade", 108, "right")
                .with("hearing", 0)
                .property("ambient", 0)
                .property("sight", sight);
        game.level(level);
        game.run("wait 3", "expect g.state == grab");

        game.level(level.property("guards.noticeTouch", false));
        game.run("wait 30", "expect g.state == idle");
    }

    @Test
    void withParriesAndTakedownsOffABlowTakesOneHitPoint() {
        for (String facing : List.of("left", "right")) {
            game.level(guarded("arcade", 160, facing)
                    .property("guards.parries", false)
                    .property("guards.takedowns", false));
            game.run("hold attack 1", "wait 16", "expect g.health == 2");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pit", "spikes", "lava"})
    void aPatrolGoesRoundADangerFromAboveAndStopsShortOfItFromTheSide(String danger) {
        game.level(new TestLevel(200, 40)
                .property("movement", "overhead")
                .box(danger, 380, 316, 48, 16)
                .polyline("guard", 300, 330, 500, 330)
                .named("g")
                .point("player", 1500, 100));
        play.until("", () -> game.number("g.x") > 490);
        game.run("expect g.health == 3");

        TestLevel trench = new TestLevel(200, 40)
                .solid(0, 400, 380, 200)
                .solid(480, 400, 1500, 200)
                .solid(380, 440, 100, 100)
                .box(danger, 380, 424, 100, 16)
                .point("player", 1500, 400)
                .polyline("guard", 300, 400, 600, 400)
                .named("g");
        game.level(trench);
        game.run("wait 600", "expect g.health == 3", "expect g.y == 380");

        game.level(trench.with("ignores", danger));
        play.until("", () -> game.number("g.x") > 590);
    }

    @Test
    void aGuardStopsShortOfSpikesThatComeAfterHisRouteWasFound() {
        game.level(
                Playthrough.yard(20).polyline("guard", 400, FLOOR, 600, FLOOR).named("g"));

        game.run("wait 10", "spawn spikes 460 " + FLOOR, "wait 300", "expect g.health == 3");
    }
}
