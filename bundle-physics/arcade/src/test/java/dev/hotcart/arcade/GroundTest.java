package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroundTest extends Playing {
    @Test
    void thePlayerStartsAtRestAndSilent() {
        installProbe();
        game.level(floor());
        assertThat(game.run("get player.y player.vy player.grounded player.movement")
                        .strip())
                .isEqualTo("300 0 true grounded");
        game.run("wait 30");
        assertThat(game.run("get player.x player.y player.vy player.animation").strip())
                .isEqualTo("100 300 0 idle");
        assertThat(events()).containsExactly("state:grounded");

        game.level(floorOnly().point("player", 100, GROUND - 50));
        assertThat(state()).isEqualTo("airborne");
    }

    @Test
    void slopesAreWalkedBothWaysAtASteadySpeedWithoutBouncing() {
        for (int height : new int[] {7, 50, 100, 115}) {
            for (boolean oneWay : new boolean[] {false, true}) {
                game.level(floor().polygon("solid", 200, GROUND, 300, GROUND - height, 400, GROUND)
                        .with("oneWay", oneWay));
                assertThat(walk("right", 2.5)).as("top of %d", height).isCloseTo(STANDING - height, within(1.0));
                assertThat(walk("left", -2.5)).as("top of %d", height).isCloseTo(STANDING - height, within(1.0));
            }
        }
    }

    private double walk(String way, double speed) {
        game.run("hold " + way + " 20");
        double least = y();
        for (int i = 0; i < 130; i++) {
            double from = x();
            tick(way);
            assertThat(game.run("get player.grounded player.vy").strip()).isEqualTo("true 0");
            assertThat(x() - from).isCloseTo(speed, within(1e-9));
            least = Math.min(least, y());
        }
        assertThat(y()).isEqualTo(STANDING);
        return least;
    }

    @Test
    void aSteepSlopeIsAWallThatTheBodySlidesDown() {
        game.level(floor().polygon("solid", 200, GROUND, 300, GROUND - 170, 300, GROUND));
        game.run("hold right 90");
        assertThat(x()).isCloseTo(191, within(1.0));
        assertThat(y()).isEqualTo(STANDING);

        game.run("set player.x 270", "set player.y 120");
        until("right", this::grounded);
        assertThat(y()).isEqualTo(STANDING);
    }

    @Test
    void aBodyWedgedBetweenSteepSlopesCanJumpOut() {
        game.level(new TestLevel(40, 40)
                .polygon("solid", 50, 200, 100, 320, 50, 320)
                .polygon("solid", 150, 200, 100, 320, 150, 320)
                .point("player", 90, 200));
        until("", this::grounded);
        double bottom = y();
        assertThat(bottom - peak("jump")).isCloseTo(48, within(1e-6));
    }

    @Test
    void oneWayTerrainIsJumpedThroughStoodOnAndDroppedThrough() {
        for (String type : List.of("solid", "platform")) {
            game.level(floor().box(type, 60, GROUND - 44, 80, 16).with("oneWay", true));
            game.run("hold jump 40");
            assertThat(y()).isEqualTo(STANDING - 44);
            game.run("wait 1", "hold down jump 1", "wait 30");
            assertThat(y()).isEqualTo(STANDING);
        }
    }

    @Test
    void downAndJumpOnFullGroundIsAJump() {
        game.level(floor());
        game.run("hold down 3", "hold down jump 3");
        assertThat(vy()).isNegative();
    }

    @Test
    void nothingIsTunnelledThroughAtAnySpeed() {
        for (String speed : List.of("17", "500", "1000000000")) {
            game.level(floor().solid(400, 0, 1, GROUND).solid(0, 100, 400, 1));
            game.run("set player.vx " + speed, "hold right 200");
            assertThat(x()).isEqualTo(391);
            game.run("set player.vy -" + speed);
            assertThat(peak("")).isEqualTo(121);
            game.run("set player.y 0", "set player.vy " + speed, "wait 20");
            assertThat(y()).isEqualTo(80);
        }
    }

    @Test
    void downCrouchesAtRestAndRollsAtARun() {
        game.level(floor());
        game.run("hold down 2");
        assertThat(game.run("get player.movement player.y player.animation").strip())
                .isEqualTo("crouching 305 crouch");
        game.run("hold right 20", "hold right down 1");
        assertThat(game.run("get player.movement player.y player.animation").strip())
                .isEqualTo("rolling 305 roll");
        assertThat(vx()).isGreaterThan(2.5);
        game.run("wait 60");
        assertThat(game.run("get player.movement player.y player.vx").strip()).isEqualTo("grounded 300 0");
    }

    @Test
    void aRollThatEndsUnderALowCeilingCrawlsOutBeforeStanding() {
        game.level(floor().solid(170, GROUND - 64, 120, 32));
        game.run("hold right 20", "hold right down 1", "wait 60");
        assertThat(x()).isBetween(180.0, 280.0);
        assertThat(state()).isEqualTo("crouching");
        until("right", () -> state().equals("grounded"));
        assertThat(x()).isBetween(299.0, 301.0);
    }

    @Test
    void eachAbilityCanBeDisabled() {
        game.level(floor());
        game.run("disable jump", "hold jump 10");
        assertThat(y()).isEqualTo(STANDING);
        game.run("disable roll", "hold right 20", "hold right down 1");
        assertThat(state()).isEqualTo("crouching");
        game.run("disable crouch", "hold down 20");
        assertThat(state()).isEqualTo("grounded");
        double stopped = x();
        game.run("disable run", "hold right 10");
        assertThat(x()).isEqualTo(stopped);
        game.run("enable jump", "hold jump 1");
        assertThat(state()).isEqualTo("airborne");
    }

    @Test
    void theAnimationFollowsTheMovement() {
        game.level(floor().solid(200, 0, 16, GROUND));
        assertThat(animationAfter("hold up 2")).isEqualTo("lookUp");
        assertThat(animationAfter("hold left 2")).isEqualTo("walk");
        assertThat(animationAfter("hold left 20")).isEqualTo("run");
        assertThat(game.text("player.facing")).isEqualTo("left");
        assertThat(animationAfter("hold right 2")).isEqualTo("skid");
        assertThat(animationAfter("hold right 90")).isEqualTo("push");
        assertThat(animationAfter("hold jump 5")).isEqualTo("jump");
        assertThat(animationAfter("hold jump 18")).isEqualTo("fall");
        assertThat(animationAfter("wait 20")).isEqualTo("idle");
    }

    private String animationAfter(String command) {
        game.run(command);
        return game.text("player.animation");
    }

    @Test
    void aJumpAndItsLandingAreHeardAndRaiseDust() {
        installProbe();
        game.level(floor());
        game.run("hold jump 40");
        assertThat(events())
                .containsSubsequence("jumped", "cue:jump", "burst:dust", "landed", "cue:land", "burst:dust");
    }
}
