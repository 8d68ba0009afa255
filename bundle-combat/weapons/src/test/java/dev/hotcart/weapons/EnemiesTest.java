package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Candles, loot, the three enemies and the boss. */
class EnemiesTest extends Fighting {
    @ParameterizedTest
    @CsvSource({
        "heart, hearts, 6",
        "big-heart, hearts, 10",
        "upgrade, upgrades, 1",
        "extra-shot, extraShots, 1",
        "axe, subWeapon, axe",
        "sword, weapon, sword",
        "roast, health, 3"
    })
    void aCandleDropsWhatItHolds(String item, String field, String value) {
        game.level(yard().point("candle", START + 40, GROUND - 16).with("drops", item));

        game.run("set player.health 1", "hold attack 70", "hold right 40");

        assertThat(game.text("player." + field)).isEqualTo(value);
        assertThat(exists("candle") || exists("loot")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"4, false", "5, true"})
    void lootStaysOnTheGroundOnlyIfItsStackIsFull(int carried, boolean stays) {
        game.level(yard().point("loot", START + 20, GROUND).with("item", "apple"));

        game.run("give apple " + carried, "hold right 40");

        assertThat(game.text("player.items")).isEqualTo("apple:5");
        assertThat(exists("loot")).isEqualTo(stays);
    }

    @Test
    void aCandlesLightGoesOutWithIt() {
        installProbe();
        game.level(yard().point("candle", START + 40, GROUND - 16));
        assertThat(game.run("lights")).isEqualTo("1");

        game.run("hold attack 70", "hold right 40");

        assertThat(game.run("lights")).isEqualTo("0");
        assertThat(events()).contains("cue:snuff", "cue:heart");
    }

    @Test
    void anUnknownDropIsAWarningThatListsTheChoices() {
        game.level(yard().point("candle", START + 40, GROUND).with("drops", "hart"));

        assertThat(game.log()).anyMatch(line -> line.contains("\"drops\" is \"hart\"") && line.contains("big-heart"));
    }

    @Test
    void anEnemyWhoseSheetHasOneAttackPlaysItInTheAirToo() {
        game.swap(new TestBundle("orders").registering("""
                registry.edit("swing WHO", (world, call) -> world.emit(new Attack(call.entity(0), "spear")));
                """));
        game.level(yard().point("knight", START + 300, GROUND - 150));

        assertThat(game.run("wait 3", "swing knight", "wait 3", "get knight.grounded knight.sprite.animation"))
                .isEqualTo("false attack");
    }

    @Test
    void aBatHangsUntilThePlayerIsNearAndThenDives() {
        game.level(yard().point("bat", START + 160, GROUND - 90));

        game.run("wait 60");
        assertThat(game.number("bat.x")).isEqualTo(START + 160);

        game.run("hold right 30");
        until("", "player.health", "2");
    }

    @Test
    void aKnightPatrolsItsLedgeWithoutFallingOff() {
        game.level(yard().solid(600, 200, 80, 16).point("knight", 640, 200));

        until("", "knight.facing", "left");
        until("", "knight.facing", "right");

        assertThat(game.number("knight.x")).isBetween(600.0, 620.0);
        assertThat(game.flag("knight.grounded")).isTrue();
    }

    @Test
    void aKnightKeepsNearItsPost() {
        game.level(yard().point("knight", 640, GROUND).with("patrol", 20));

        until("", "knight.facing", "left");

        assertThat(game.number("knight.x")).isCloseTo(660, within(0.5));
    }

    @Test
    void aKnightThrustsFromBeyondTouching() {
        game.level(yard().point("knight", START + 90, GROUND));

        until("", "player.health", "2");

        assertThat(game.text("knight.attack")).isEqualTo("attacking");
        assertThat(game.number("knight.x") - START).isGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource({"left, 3", "right, 2"})
    void aKnightsShieldStopsADaggerFromTheFrontOnly(String facing, int health) {
        game.level(yard().point("knight", START + 160, GROUND).with("facing", facing));

        game.run("hold sub 60");

        assertThat(game.run("get knight.health player.missiles")).isEqualTo(health + " 0");
    }

    @Test
    void theWhipKnocksAKnightBackAndInterruptsItsThrust() {
        game.level(yard().point("knight", START + 44, GROUND));

        game.run("hold attack 50");

        assertThat(game.run("get knight.health player.health")).isEqualTo("2 3");
        assertThat(game.number("knight.x")).isGreaterThan(START + 54);
    }

    @Test
    void aSkeletonThrowsBonesThatHurt() {
        game.level(yard().point("skeleton", START + 100, GROUND));

        until("", "skeleton.missiles", "1");
        until("", "player.health", "2");

        assertThat(game.number("skeleton.x") - START).isGreaterThan(60);
    }

    @Test
    void aMissileThatAShieldTurnsAwayHurtsItsThrower() {
        installProbe();
        game.level(yard().point("skeleton", START + 100, GROUND).with("weapon", "bolt"));
        until("", "skeleton.missiles", "1");

        game.run("wait 25", "rebound missile", "wait 30");

        assertThat(game.run("get skeleton.health player.health")).isEqualTo("1 3");
    }

    @Test
    void aDefeatTriggersASequenceThatRevealsAHiddenEnemy() {
        game.level(yard().point("bat", START + 40, GROUND - 14)
                .with("range", 0)
                .point("knight", 600, GROUND)
                .with("hidden", true)
                .polyline("sequence", 100, 100, START + 40, GROUND - 20, 600, GROUND - 20));
        game.run("wait 5");
        assertThat(game.flag("knight.active")).isFalse();

        game.run("hold attack 30");

        assertThat(game.run("get knight.active knight.health")).isEqualTo("true 3");
    }

    @Test
    void theBossSwingsBreathesFireAndLeaps() {
        installProbe();
        game.level(yard().point("boss", START + 120, GROUND));

        game.run("set player.health.invulnerable 9999", "wait 500");
        assertThat(events()).containsSubsequence("cue:roar", "cue:hammer", "cue:fireball", "cue:slam");
        assertThat(game.run("hud")).contains("name=boss");

        game.run("set boss.health 1", "harm boss", "wait 1");
        assertThat(events()).contains("cue:boss-defeat");
        assertThat(game.run("hud")).doesNotContain("name=boss");
    }

    @Test
    void theBossFallsAsleepWholeWhenThePlayerRespawnsOutOfItsRange() {
        game.level(yard().point("boss", START + 400, GROUND));
        game.run("set player.x " + (START + 300), "wait 5", "set boss.health 5");
        assertThat(game.flag("boss.behaviour.awake")).isTrue();

        game.run("set player.health 0", "wait 90");

        assertThat(game.run("get boss.behaviour.awake boss.health")).isEqualTo("false 24");
    }
}
