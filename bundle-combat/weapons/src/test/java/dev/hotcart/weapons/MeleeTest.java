package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whip and the sword, and the hitbox that they share with everything else. */
class MeleeTest extends Fighting {
    private static final int HALF_WIDTH = 9;

    @Test
    void aPlayerStartsWithAWhipAndADagger() {
        game.level(yard());

        assertThat(game.run("get player.weapon player.subWeapon player.hearts")).isEqualTo("whip dagger 5");
    }

    @ParameterizedTest
    @CsvSource({"right, 1", "left, -1"})
    void theWhipWindsUpBehindAndThenStrikesAheadForTheSameDamage(String facing, int sign) {
        TestLevel level = dummy(yard(), "behind", -sign * (HALF_WIDTH + 17) - 1, 2);
        dummy(level, "ahead", sign * (HALF_WIDTH + 41) - 1, 2);
        dummy(level, "beyond", sign * 80 - 1, 2);
        game.level(level);

        game.run("set player.facing " + facing, "hold attack 1");
        assertThat(List.of(harmTo("behind"), harmTo("ahead"))).containsExactly(1, 0);

        game.run("wait 60");
        assertThat(List.of(harmTo("behind"), harmTo("ahead"), harmTo("beyond"))).containsExactly(1, 1, 0);
    }

    @Test
    void aSwingHitsEachTargetOnceEvenOneThatEveryFrameOverlaps() {
        game.level(dummy(dummy(yardWithTarget(), "twin", 24, 16), "wide", -60, 120));

        game.run("hold attack 60");
        assertThat(List.of(harmTo("target"), harmTo("twin"), harmTo("wide"))).containsOnly(1);

        game.run("wait 1", "hold attack 60");
        assertThat(List.of(harmTo("target"), harmTo("twin"), harmTo("wide"))).containsOnly(2);
    }

    @Test
    void theWhipIsOneEntityFromTheFirstTickWhoseHitboxIsResizedAndFollowsThePlayer() {
        installProbe();
        game.level(yard());
        game.run("hold right 10", "hold right jump 2", "hold right jump attack 1");
        String whip = game.run("id weapon");
        List<String> boxes = new ArrayList<>();

        while (isAttacking()) {
            assertThat(game.run("id weapon")).isEqualTo(whip);
            long ahead = Math.round(game.number("weapon.x") - game.number("player.x"));
            long below = Math.round(game.number("weapon.y") - game.number("player.y"));
            boxes.add(ahead + " " + below + " " + game.text("weapon.body.halfWidth"));
            game.run("hold right jump 1");
        }

        assertThat(boxes).hasSize(WHIP_TICKS);
        assertThat(boxes.stream().distinct()).containsExactly("-20 -4 14", "-11 -20 19", "31 0 27");
    }

    @Test
    void aCrouchReachesWhatAStandingLashPassesOver() {
        game.level(
                yard().box("dummy", START + 30, GROUND - 6, 16, 6).named("low").with("health", 100));

        game.run("hold attack 40", "wait 1");
        assertThat(harmTo("low")).isZero();

        game.run("hold down attack 40");
        assertThat(harmTo("low")).isOne();
    }

    @Test
    void upgradesMakeTheWhipStrongerAndThenLonger() {
        game.level(dummy(yardWithTarget(), "far", 68, 16));

        game.run("set player.upgrades 1", "hold attack 40", "wait 1");
        assertThat(List.of(harmTo("target"), harmTo("far"))).containsExactly(2, 0);

        game.run("set player.upgrades 7", "hold attack 40");
        assertThat(List.of(harmTo("target"), harmTo("far"))).containsExactly(4, 2);
    }

    @Test
    void theSwordUsesTheSameButtonAndIsFasterAndShorter() {
        game.level(dummy(yardWithTarget(), "far", HALF_WIDTH + 36, 16));
        int whip = until("attack", () -> harmTo("target") == 1);
        game.run("wait 40");
        assertThat(harmTo("far")).isOne();

        game.run("set player.weapon sword");
        int sword = until("attack", () -> harmTo("target") == 2);

        assertThat(sword).isLessThan(whip);
        assertThat(sword + until("", () -> !isAttacking())).isLessThan(WHIP_TICKS);
        assertThat(harmTo("far")).isOne();
    }

    @Test
    void aBlowHoldsTheSwingStillForAMoment() {
        game.level(yardWithTarget());
        game.run("hold attack 1");

        assertThat(until("", () -> !isAttacking())).isEqualTo(WHIP_TICKS + 3);
    }

    @Test
    void aDummyIsHarmlessAndImmovableAndStaysWhenItsHealthIsGone() {
        game.level(yard().box("dummy", START + 20, GROUND - 50, 30, 24).with("health", 2));

        game.run("set player.upgrades 1", "hold attack 40", "wait 1", "hold attack 40", "hold right 60");

        assertThat(game.run("get dummy.x dummy.y dummy.body.halfWidth dummy.body.halfHeight dummy.health"))
                .isEqualTo("235 282 15 12 0");
        assertThat(game.number("player.x")).isGreaterThan(260);
        assertThat(whole("player.health")).isEqualTo(3);
    }

    @Test
    void aLinkOfTheDamageChainStopsOneTypeWithNoKnowledgeOfWeapons() {
        installProbe();
        game.level(yardWithTarget());

        game.run("ward slash", "set player.weapon sword", "hold attack 40", "wait 1");
        assertThat(harmTo("target")).isZero();
        game.run("set player.weapon whip", "hold attack 40");

        assertThat(events())
                .containsExactly(
                        "cue:sword",
                        "noise:attack@200",
                        "stopped:target",
                        "cue:parry",
                        "cue:whip",
                        "noise:attack@200",
                        "hit:target",
                        "cue:hit");
    }

    @Test
    void teamMatesAndTheInvulnerableAreNotHit() {
        installProbe();
        game.level(dummy(dummy(yardWithTarget(), "friend", 24, 16), "ghost", 24, 16));

        game.run("enlist friend", "set ghost.health.invulnerable 60", "hold attack 40");

        assertThat(List.of(harmTo("target"), harmTo("friend"), harmTo("ghost"))).containsExactly(1, 0, 0);
    }

    @Test
    void anyBundlesBodyWithHealthCanBeHitAndCanAttackWithOneEvent() {
        installProbe();
        game.level(yard().point("stranger", START + 30, GROUND));

        game.run("hold attack 40");
        assertThat(whole("stranger.health")).isOne();

        game.run("wield stranger whip", "wait 10");
        assertThat(game.run("get player.health player.movement")).isEqualTo("2 hurt");
        assertThat(game.number("player.vx")).isNegative();
    }

    @Test
    void inACrowdALashHitsExactlyThoseThatItOverlaps() {
        Random random = new Random(6);
        TestLevel level = yard();
        List<Boolean> inReach = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            int left = START + 10 + random.nextInt(200);
            int top = GROUND - 120 + random.nextInt(200);
            level.box("dummy", left, top, 30, 30).named("d" + i).with("health", 100);
            inReach.add(left < START + 58 && top < GROUND - 10 && top + 30 > GROUND - 30);
        }
        game.level(level);

        game.run("hold attack 60");

        assertThat(IntStream.range(0, 300).mapToObj(i -> harmTo("d" + i) == 1))
                .contains(true)
                .isEqualTo(inReach);
    }
}
