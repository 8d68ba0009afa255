package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovesTest extends Playing {
    @Test
    void aPlayerStandsTwentyPixelsAboveTheFloorAndKeepsTheFractionsThatAreSet() {
        game.level(floor());
        game.run("set player.x 400.25", "set player.y 380.75", "set player.groundSpeed 3", "hold right 1");

        assertThat(game.run("get player.x player.y player.vx player.groundSpeed player.grounded player.rolling"))
                .isEqualTo("403.296875 380.75 3.046875 3.046875 true false");
    }

    @Test
    void aJumpInTheFirstTickAfterUseHasTheGroundSpeedThatWasSet() {
        game.level(new TestLevel(40, 30).solid(0, GROUND, 90_000, 64).point("player", 100, GROUND));
        game.run("use momentum", "set player.x 80000", "set player.groundSpeed 5", "hold jump 1");

        assertThat(game.run("get player.x player.y player.vx player.vy player.rolling"))
                .isEqualTo("80000 385 5 -6.5 true");
    }

    @Test
    void aPlayerWhoIsSetDownOnTheFloorRunsAtOnce() {
        game.level(empty().solid(0, GROUND, 6400, 64).point("player", 400, 100));
        game.run("set player.y 380.5", "set player.groundSpeed 2", "hold right 1");

        assertThat(game.run("get player.y player.vx player.grounded")).isEqualTo("380.5 2.046875 true");
    }

    @Test
    void theLevelsEdgesStopThePlayer() {
        game.level(floor());
        game.run("hold left 200");
        assertThat(game.run("get player.x player.groundSpeed")).isEqualTo("16 0");

        game.run("set player.x 6300", "set player.groundSpeed 12", "wait 20");
        assertThat(game.run("get player.x player.groundSpeed")).isEqualTo("6376 0");
    }

    @Test
    void aSpinDashWindsOnTheSpotAndMakesANoise() {
        installSpy();
        game.level(floor());
        game.run("hold down 1", "hold down jump 1", "hold down 1", "hold down jump 1");
        assertThat(game.run("get player.x player.y player.animation player.attacking"))
                .isEqualTo("400 380 spinDash true");

        game.run("wait 1");
        assertThat(game.run("get player.y player.groundSpeed player.movement")).isEqualTo("385 9 rolling");
        assertThat(game.text("spy.log")).contains("noise:spin-dash").doesNotContain("jumped");
    }

    @ParameterizedTest
    @CsvSource({"4, right, 9.5", "0, left, -8", "20, right, 12"})
    void aDropDashAddsToAQuarterOfTheLandingSpeed(int speed, String way, double expected) {
        game.level(floor());
        game.run("set player.groundSpeed " + speed, "hold jump 30", "wait 1");
        until(speed == 0 ? "jump" : "jump " + way, () -> player("y") > STANDING - 8);
        game.run("set player.vx " + (speed == 0 ? 2 : Math.max(speed, 6)));
        until("jump " + way, this::grounded);

        assertThat(player("groundSpeed")).isEqualTo(expected);
        assertThat(game.flag("player.rolling")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"19, roll", "20, spinDash"})
    void aDropDashTakesTwentyTicksAndIsCancelledByLettingGo(int ticks, String animation) {
        game.level(floor());
        game.run("hold jump 20", "wait 1", "hold jump " + ticks);
        assertThat(game.text("player.animation")).isEqualTo(animation);

        until("", this::grounded);
        assertThat(game.run("get player.groundSpeed player.rolling")).isEqualTo("0 false");
    }

    @Test
    void withJumpOffNothingJumpsAndNoDropDashStartsButASpinDashDoes() {
        game.level(floor());
        game.run("hold jump 20", "disable jump", "wait 1");
        until("jump", this::grounded);
        game.run("wait 1", "hold jump 5");
        assertThat(game.run("get player.y player.groundSpeed player.grounded")).endsWith(" 0 true");

        game.run("hold down 1", "hold down jump 1", "wait 1");
        assertThat(player("groundSpeed")).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "crouch", "roll", "spinDash", "jump", "dropDash"})
    void switchingOneAbilityOffLeavesTheOthersWorking(String off) {
        game.run("use momentum", "disable " + off, "order dropDash spinDash roll jump crouch run");
        Map<String, Boolean> works = new TreeMap<>();
        works.put("run", after("hold right 5", "groundSpeed").equals("0.234375"));
        works.put("crouch", after("hold down 1", "movement").equals("crouching"));
        works.put(
                "roll",
                after("set player.groundSpeed 3\nhold down 1", "rolling").equals("true"));
        works.put(
                "spinDash",
                after("hold down 1\nhold down jump 1\nwait 1", "groundSpeed").equals("8"));
        works.put("jump", after("hold jump 1", "vy").equals("-6.5"));
        works.put(
                "dropDash",
                after("hold jump 20\nwait 1\nhold jump 50", "movement").equals("rolling"));

        works.values().removeIf(Boolean::booleanValue);
        assertThat(works.keySet()).isEqualTo(off.equals("jump") ? Set.of("jump", "dropDash") : Set.of(off));
    }

    private String after(String script, String alias) {
        game.level(floor());
        return game.run(script, "get player." + alias);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "2, false", "3, true"})
    void coyoteTimeAllowsALateJump(int ticks, boolean jumps) {
        game.level(empty().solid(0, GROUND, 450, 64).point("player", 400, GROUND));
        game.run("set momentum.coyoteTicks " + ticks);
        until("right", () -> !grounded());
        game.run("wait 2", "hold jump 1");

        assertThat(player("vy") < 0).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "8, false"})
    void theBufferKeepsAnEarlyPress(int ticks, boolean staysDown) {
        game.level(floor());
        game.run("set momentum.bufferTicks " + ticks, "hold jump 30");
        until("", () -> player("y") > STANDING - 12);
        until("jump", this::grounded);
        game.run("hold jump 1");

        assertThat(grounded()).isEqualTo(staysDown);
    }

    @Test
    void theAnimationDecidesTheHitbox() {
        game.level(floor().box("spikes", 600, GROUND - 49, 32, 16).with("ceiling", true));
        game.run("hold down 1", "set player.x 616", "hold down 5");
        assertThat(game.run("get player.y player.health")).isEqualTo("380 3");

        game.run("wait 2");
        assertThat(player("health")).isEqualTo(2);
    }

    @Test
    void aBlowThrowsThePlayerBackAndProtectsForTwoSecondsAfterLanding() {
        installSpy();
        game.level(floor().point("shell", 420, 300).named("foe"));
        game.run("set player.groundSpeed 2", "hold down 1", "hit foe");
        assertThat(game.run("get player.vx player.vy player.rolling")).isEqualTo("-2 -4 false");

        assertThat(until("right jump", this::grounded)).isGreaterThan(40);
        assertThat(game.run("get player.vx player.groundSpeed player.health.invulnerable"))
                .isEqualTo("0 0 120");
        game.run("hold right 1");
        assertThat(game.run("get player.movement player.groundSpeed")).isEqualTo("grounded 0.046875");
    }

    @Test
    void theDeadLeapFallThroughTheFloorAndComeBackAtRest() {
        installSpy();
        game.level(floor());
        game.run("set basics.respawnTicks 100", "hold right 30", "set player.health 1", "hit player");
        assertThat(game.run("get player.vx player.vy")).isEqualTo("0 -7");

        game.run("wait 90");
        assertThat(player("y")).isGreaterThan(GROUND + 64);
        game.run("wait 12");
        assertThat(game.run("get player.x player.y player.groundSpeed player.movement"))
                .isEqualTo("400 380 0 grounded");
    }

    @Test
    void claimsSuspendSteeringOrAllMotionAndHandBack() {
        installSpy();
        game.level(floor());
        game.run("seize steering", "hold right 10");
        assertThat(player("x")).isEqualTo(400);

        game.run("seize motion", "set player.vx 3", "hold jump 5");
        assertThat(game.run("get player.x player.y")).isEqualTo("400 380");

        game.run("seize nothing", "hold right 1", "hold jump 1");
        until("", this::grounded);
        assertThat(player("vx")).isGreaterThan(1);
        assertThat(game.text("spy.log")).isEqualTo("jumped;landed;");
    }

    @Test
    void theCameraHasAWindowAcrossAndABandInTheAir() {
        game.level(floor());
        game.run("wait 1", "set player.x 385", "wait 2");
        assertThat(game.run("get camera.x camera.y")).isEqualTo("400 396");

        game.run("set player.x 500", "wait 1");
        assertThat(game.number("camera.x")).isEqualTo(424);
        game.run("hold jump 5");
        assertThat(game.run("get camera.x camera.y")).isEqualTo("500 396");
        game.run("hold jump 15");
        assertThat(game.number("camera.y")).isEqualTo(Math.floor(player("y")) - 5 + 16 + 32);
    }

    @Test
    void theCameraLooksUpAfterTwoSecondsAndLagsBehindASpinDash() {
        game.level(floor());
        game.run("hold up 119");
        assertThat(game.number("camera.y")).isEqualTo(396);
        game.run("hold up 100");
        assertThat(game.number("camera.y")).isEqualTo(396 - 104);

        game.run("hold down 1", "hold down jump 1", "wait 14");
        assertThat(game.number("camera.x")).isEqualTo(400);
        game.run("wait 30");
        assertThat(game.number("camera.x")).isEqualTo(Math.floor(player("x")));
    }
}
