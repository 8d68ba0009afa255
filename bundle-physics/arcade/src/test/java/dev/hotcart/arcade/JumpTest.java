package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;

class JumpTest extends Playing {
    @Test
    void aHeldJumpPeaksAtItsHeightWhateverTheRiseTime() {
        game.level(floor());
        assertThat(STANDING - peak("jump")).isCloseTo(48, within(1e-6));
        for (double height : new double[] {1, 17.3, 100, 260}) {
            for (double ticks : new double[] {1, 1.5, 7.25, 40}) {
                until("", this::grounded);
                game.run("set arcade.jumpHeight " + height, "set arcade.riseTicks " + ticks);
                assertThat(STANDING - peak("jump")).isCloseTo(height, within(1e-6));
            }
        }
    }

    @Test
    void aRunningJumpIsAboutEightyPixelsLongAndFallsFasterThanItRises() {
        game.level(floor());
        game.run("hold right 30");
        double start = x();
        assertThat(vx()).isEqualTo(2.5);
        int up = until("right jump", () -> vy() >= 0);
        int down = until("right jump", this::grounded);
        assertThat(down).isLessThan(up);
        assertThat(x() - start).isCloseTo(80, within(3.0));
    }

    @Test
    void aJumpCanBeAuthoredByTheDistanceToItsTop() {
        game.level(floor());
        game.run("set arcade.riseDistance 60", "hold right 30");
        double start = x();
        assertThat(STANDING - peak("right jump")).isCloseTo(48, within(1e-6));
        assertThat(x() - start).isCloseTo(60, within(1e-6));
    }

    @Test
    void lettingGoSoonerJumpsLower() {
        game.level(floor());
        double previous = 0;
        for (int held : new int[] {1, 4, 8, 12}) {
            game.run("hold jump " + held);
            double height = STANDING - peak("");
            assertThat(height).isStrictlyBetween(previous, 48.0);
            previous = height;
            until("", this::grounded);
        }
    }

    @Test
    void aJumpClearsThreeBlocksButNotAPixelMore() {
        game.level(floor().solid(120, GROUND - 48, 400, 48));
        game.run("hold right 20", "hold right jump 40");
        assertThat(y()).isEqualTo(STANDING - 48);

        game.level(floor().solid(120, GROUND - 49, 400, 49));
        game.run("hold right 20", "hold right jump 40");
        assertThat(y()).isEqualTo(STANDING);
    }

    @Test
    void coyoteTimeLastsExactlyItsTicksWhileGravityActs() {
        for (int window : new int[] {6, 0, 1, 18}) {
            for (int late = Math.max(1, window); late <= window + 1; late++) {
                game.level(new TestLevel(40, 60).solid(0, GROUND, 120, 16).point("player", 100, GROUND));
                if (window != 6) {
                    game.run("set arcade.coyoteTicks " + window);
                }
                until("right", () -> !grounded());
                for (int i = 1; i < late; i++) {
                    tick("");
                }
                assertThat(y()).isGreaterThan(STANDING);
                tick("jump");
                assertThat(vy() < 0)
                        .as("%d late in a window of %d", late, window)
                        .isEqualTo(late <= window);
            }
        }
    }

    @Test
    void coyoteTimeNeverFollowsAJumpOrAnUpwardImpulse() {
        installProbe();
        game.level(floor());
        game.run("set arcade.coyoteTicks 18", "set arcade.bufferTicks 0", "hold jump 1", "wait 1", "hold jump 1");
        until("", this::grounded);
        game.run("wait 1", "shove -3", "wait 1", "hold jump 1");
        assertThat(events()).containsOnlyOnce("jumped");
    }

    @Test
    void theBufferLastsExactlyItsTicks() {
        TestLevel drop = floorOnly().point("player", 100, GROUND - 200);
        game.level(drop);
        int firstThatCouldJump = until("", this::grounded) + 1;
        for (int window : new int[] {6, 0, 1, 18}) {
            for (int early = window; early <= window + 1; early++) {
                game.level(drop);
                if (window != 6) {
                    game.run("set arcade.bufferTicks " + window);
                }
                game.run("wait " + (firstThatCouldJump - early - 1), "hold jump " + (early + 1));
                assertThat(vy() < 0)
                        .as("%d early in a window of %d", early, window)
                        .isEqualTo(early <= window);
            }
        }
    }

    @Test
    void aBufferedTapLandsFirstAndThenHopsOnce() {
        installProbe();
        game.level(floor());
        game.run("hold jump 1");
        double tap = peak("");

        game.level(floorOnly().point("player", 100, GROUND - 40));
        game.run("set arcade.bufferTicks 60", "wait 8", "hold jump 1");
        until("", this::grounded);
        assertThat(peak("")).isEqualTo(tap);
        game.run("wait 80");
        assertThat(events())
                .containsSubsequence("landed", "state:grounded", "jumped", "state:airborne", "landed")
                .containsOnlyOnce("jumped");
    }

    @Test
    void anOldPressDoesNotCancelANewerOne() {
        game.level(floorOnly().point("player", 100, GROUND - 100));
        game.run("hold jump 1");
        until("", () -> y() > STANDING - 20);
        until("jump", this::grounded);
        assertThat(STANDING - peak("jump")).isCloseTo(48, within(1e-6));
    }

    @Test
    void aPressDuringHitStopJumpsAfterIt() {
        installProbe();
        game.level(floor());
        game.run("stop 20", "hold jump 1", "wait 15");
        assertThat(y()).isEqualTo(STANDING);
        game.run("wait 8");
        assertThat(events()).containsOnlyOnce("jumped");
    }

    @Test
    void lettingGoDoesNotCutASpringShort() {
        installProbe();
        game.level(floor());
        game.run("hold jump 3", "shove -8");
        double from = y();
        double gravity = 2.0 * 48 / (18 * 18);
        assertThat(from - peak("")).isCloseTo(8 * 8 / (2 * gravity), within(1e-6));
    }

    @Test
    void aJumpSlipsRoundTheCornerOfACeilingButNotItsMiddle() {
        game.level(floor().solid(105, GROUND - 76, 64, 16));
        assertThat(STANDING - peak("jump")).isCloseTo(48, within(1e-6));
        assertThat(x()).isEqualTo(96);

        game.level(floor().solid(102, GROUND - 76, 64, 16));
        assertThat(STANDING - peak("jump")).isEqualTo(20);
        assertThat(x()).isEqualTo(100);
    }

    @Test
    void aGentlySlopingCeilingIsNoCorner() {
        game.level(floor().polygon("solid", 0, GROUND - 50, 200, GROUND - 100, 200, GROUND - 120, 0, GROUND - 120));
        assertThat(STANDING - peak("jump")).isLessThan(40);
        assertThat(x()).isEqualTo(100);
    }

    @Test
    void anAddOnGrantsOneDoubleJumpForEachLanding() {
        game.swap(new TestBundle("doublejump")
                .registering("""
                registry.component(Spare.class);
                registry.trait(Player.KIND, Spare.class);
                registry.link("again", Takeoff.class, (world, takeoff, next) -> {
                    next.pass();
                    Spare spare = world.get(takeoff.entity, Spare.class);
                    if (!takeoff.allowed && !spare.used) {
                        takeoff.allowed = true;
                        spare.used = true;
                    }
                });
                registry.on("refill", Landed.class, (world, landed) -> world.get(landed.entity(), Spare.class).used = false);
                """)
                .declaring("public static final class Spare { public boolean used; }"));
        game.level(floor());
        for (int round = 0; round < 2; round++) {
            peak("jump");
            tick("");
            assertThat(STANDING - peak("jump")).isCloseTo(96, within(0.5));
            tick("");
            tick("jump");
            assertThat(vy()).isPositive();
            until("", this::grounded);
        }
    }
}
