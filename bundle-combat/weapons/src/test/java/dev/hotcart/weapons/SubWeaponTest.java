package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Throwing, and what each sub-weapon does in the air. */
class SubWeaponTest extends Fighting {
    private void toss(String weapon) {
        game.run("set player.subWeapon " + weapon, "hold sub 1", "wait " + RELEASE);
    }

    @Test
    void itShowsInTheHandForTwoFramesAndIsSpawnedAndPaidForOnTheLast() {
        game.level(yard());

        game.run("hold sub " + RELEASE);
        assertThat(game.run("get player.sprite.frame player.missiles player.hearts"))
                .isEqualTo("1 0 5");
        assertThat(exists("weapon")).isTrue();

        game.run("wait 1");
        assertThat(game.run("get player.sprite.frame player.missiles player.hearts"))
                .isEqualTo("2 1 4");
        assertThat(exists("weapon")).isFalse();
    }

    @Test
    void upWithAttackThrowsEvenIfUpIsLetGoWhileThePressWaits() {
        game.level(yard());

        game.run("hold attack 1", "wait 17", "hold up attack 1", "wait 20");

        assertThat(game.run("get player.missiles player.hearts")).isEqualTo("1 4");
    }

    @Test
    void withTooFewHeartsNothingIsThrownAndUpWithAttackWhips() {
        game.level(yard());

        game.run("set player.hearts 4");
        toss("stopwatch");
        assertThat(game.run("get player.attack player.missiles player.hearts")).isEqualTo("ready 0 4");

        game.run("hold up attack 1");
        assertThat(game.text("player.swing.weapon")).isEqualTo("whip");
    }

    @Test
    void aThrowThatIsInterruptedCostsNothing() {
        installProbe();
        game.level(yard());

        game.run("hold sub " + RELEASE, "harm player", "wait 20");

        assertThat(game.run("get player.missiles player.hearts")).isEqualTo("0 5");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theLimitRisesWithEachUpgradeAndAPressBeyondItCostsNothing(int extraShots) {
        game.level(yard());

        game.run("set player.extraShots " + extraShots);
        for (int press = 0; press < 4; press++) {
            game.run("hold sub 1", "wait 16");
        }

        assertThat(whole("player.missiles")).isEqualTo(1 + extraShots);
        assertThat(whole("player.hearts")).isEqualTo(4 - extraShots);
    }

    @Test
    void cycleGoesRoundAllFive() {
        game.level(yard());
        List<String> seen = new ArrayList<>();

        for (int press = 0; press < 5; press++) {
            seen.add(game.run("hold cycle 3", "wait 1", "get player.subWeapon"));
        }

        assertThat(seen).containsExactly("axe", "boomerang", "holy-water", "stopwatch", "dagger");
    }

    @Test
    void withCyclesAllOffItGoesRoundThoseThatWereFound() {
        game.level(yard());
        game.run("set weapons.cyclesAll false", "set player.subWeapon none");
        assertThat(game.run("hold cycle 1", "wait 1", "get player.subWeapon")).isEqualTo("none");

        for (String found : List.of("stopwatch", "axe", "axe")) {
            game.run("spawn loot " + game.run("get player.x player.y") + " item=" + found, "wait 2");
        }
        List<String> seen = new ArrayList<>();
        for (int press = 0; press < 3; press++) {
            seen.add(game.run("hold cycle 1", "wait 1", "get player.subWeapon"));
        }

        assertThat(seen).containsExactly("stopwatch", "axe", "stopwatch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"holyWater", "\"Holy Water\"", "holy_water"})
    void aNameMayBeSpeltAsPeopleType(String name) {
        game.level(yard());

        toss(name);

        assertThat(game.text("missile.missile.weapon")).isEqualTo("holy-water");
    }

    @Test
    void aDaggerVanishesAtItsFirstHit() {
        game.level(dummy(dummy(dummy(yard(), "first", 100, 16), "twin", 100, 16), "second", 140, 16));

        toss("dagger");
        until("", "player.missiles", "0");

        assertThat(harmTo("first") + harmTo("twin")).isOne();
        assertThat(harmTo("second")).isZero();
    }

    @Test
    void aDaggerClattersWhereItMeetsAWall() {
        installProbe();
        game.level(dummy(yard().solid(300, 0, 2, GROUND), "hidden", 110, 16));

        toss("dagger");
        until("", "player.missiles", "0");

        assertThat(events()).containsExactly("cue:throw", "noise:attack@200", "noise:clatter@299", "cue:clatter");
        assertThat(harmTo("hidden")).isZero();
    }

    @Test
    void aDaggerThrownAgainstAWallDoesNotStartBeyondIt() {
        game.level(dummy(yard().solid(START + 9, 0, 2, GROUND), "hidden", 24, 16));

        toss("dagger");
        game.run("wait 20");

        assertThat(harmTo("hidden")).isZero();
    }

    @Test
    void anAxeArcsOverheadAndPierces() {
        TestLevel level = dummy(dummy(yard(), "under", 40, 8), "far", 84, 16);
        game.level(level.box("dummy", START + 40, GROUND - 90, 16, 16)
                .named("high")
                .with("health", 100));

        toss("axe");
        until("", "player.missiles", "0");

        assertThat(List.of(harmTo("high"), harmTo("under"), harmTo("far"))).containsExactly(2, 0, 2);
    }

    @Test
    void aBoomerangTurnsAtItsRangeHitsEachTargetOnceAndIsCaught() {
        game.level(dummy(dummy(yardWithTarget(), "far", 100, 16), "behind", -60, 16));

        toss("boomerang");
        until("", () -> game.number("missile.vx") < 0);
        assertThat(game.number("missile.x") - START).isCloseTo(12 + 110, within(3.0));
        until("", "player.missiles", "0");

        assertThat(List.of(harmTo("target"), harmTo("far"), harmTo("behind"))).containsExactly(2, 2, 0);
    }

    @Test
    void holyWaterBurnsOnTheFloorAgainAndAgainAndCountsAgainstTheLimit() {
        game.level(dummy(yard(), "target", 44, 16));

        toss("holy-water");
        until("", "missile.missile.weapon", "holy-flame");
        game.run("hold sub 20");
        assertThat(game.number("missile.y") + game.number("missile.body.halfHeight"))
                .isEqualTo(GROUND);
        until("", "player.missiles", "0");

        assertThat(harmTo("target")).isGreaterThanOrEqualTo(3);
        assertThat(whole("player.hearts")).isEqualTo(4);
    }

    @Test
    void theStopwatchFreezesEnemiesAndTheirMissilesButNotThePlayer() {
        game.level(yard().point("skeleton", START + 150, GROUND).point("bat", START - 110, GROUND - 100));
        until("", "skeleton.missiles", "1");

        toss("stopwatch");
        game.run("wait 1");
        String frozen = game.run("get skeleton.x bat.x bat.y skeleton.missiles");
        game.run("hold left 10", "wait 200");

        assertThat(game.run("get skeleton.x bat.x bat.y skeleton.missiles"))
                .isEqualTo(frozen)
                .endsWith(" 1");
        assertThat(game.number("player.x")).isLessThan(START);
        game.run("wait 40");
        assertThat(game.run("get skeleton.x bat.x bat.y skeleton.missiles")).isNotEqualTo(frozen);
    }
}
