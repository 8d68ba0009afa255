package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Weapons in a level that is seen from above, where bodies are footprints. */
class FromAboveTest extends Fighting {
    private static final List<String> WAYS = List.of("left", "right", "up", "down");

    /** The player's footprint is centred on (200, 200), with a small dummy 40 px away on each side. */
    private static TestLevel crossroads() {
        TestLevel level = new TestLevel(30, 30).property("movement", "overhead").point("player", START, 204);
        level.box("dummy", 154, 196, 12, 8).named("left").with("health", 100);
        level.box("dummy", 234, 196, 12, 8).named("right").with("health", 100);
        level.box("dummy", 194, 156, 12, 8).named("up").with("health", 100);
        return level.box("dummy", 194, 236, 12, 8).named("down").with("health", 100);
    }

    @ParameterizedTest
    @CsvSource({"weapon, sword, attack", "subWeapon, dagger, sub", "subWeapon, boomerang, sub", "subWeapon, axe, sub"})
    void anAttackGoesTheWayThatThePlayerLastWalked(String slot, String weapon, String action) {
        for (String way : WAYS) {
            game.level(crossroads());

            game.run("set player." + slot + " " + weapon, "hold " + way + " 2", "wait 10", "hold " + action + " 120");

            assertThat(WAYS).filteredOn(dummy -> harmTo(dummy) > 0).containsExactly(way);
        }
    }

    @Test
    void upWithAttackWhipsUpwardsAndThrowsNothing() {
        game.level(crossroads());

        game.run("hold up attack 20");

        assertThat(game.run("get up.health right.health player.hearts")).isEqualTo("99 100 5");
    }

    @ParameterizedTest
    @CsvSource({"218, false, 0", "218, true, 1", "232, false, 1"})
    void aWallShieldsWhatIsBehindItButNotWhatIsSetInIt(int wallX, boolean throughWalls, int harm) {
        game.level(crossroads().solid(wallX, 170, 8, 60));

        game.run("set weapons.throughWalls " + throughWalls, "hold attack 30");

        assertThat(harmTo("right")).isEqualTo(harm);
    }

    @Test
    void holyWaterLandsOnTheFloorAndBurnsThere() {
        game.level(crossroads());

        game.run("set player.subWeapon holy-water", "hold down sub 1");
        until("", "player.missiles", "1");
        until("", "missile.missile.weapon", "holy-flame");
        String place = game.run("get missile.x missile.y");
        game.run("wait 40");

        assertThat(game.run("get missile.x missile.y")).isEqualTo(place).startsWith("200 2");
    }
}
