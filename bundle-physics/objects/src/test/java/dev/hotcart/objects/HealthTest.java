package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HealthTest extends Playing {
    @Test
    void hitPointsAreTheDefaultAndRingsDoNotProtectThem() {
        probe();
        game.level(floor("arcade"));
        assertThat(game.status("hitpoints")).isEqualTo("active");
        game.run("set player.rings 3", "hit 1");
        assertThat(game.run("get player.health player.rings")).isEqualTo("2 0");
        assertThat(ringSpeeds()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void withRingsAsLifeOneRingSurvivesAnyBlowAndNoneIsDeath(String movement) {
        probe();
        game.level(floor(movement).property("health", "rings"));
        game.run("set player.rings 1", "hit 9", "hit 9", "wait 1");
        assertThat(game.run("get player.rings player.health player.lives player.movement"))
                .isEqualTo("0 3 3 hurt");
        game.run("set player.x 900", "wait 200", "hit 1", "wait 1");
        assertThat(game.run("get player.lives player.movement")).isEqualTo("2 dead");
    }

    @Test
    void theProviderChangesInMidGameAndKeepsTheHitPoints() {
        probe();
        game.level(floor("arcade"));
        game.run("hit 1", "wait 200", "use rings", "set player.rings 1", "hit 1", "expect player.health == 2");
        assertThat(game.run("hud")).doesNotContain("health").contains("lives");
        game.run("wait 200", "use hitpoints", "hit 1", "expect player.health == 1");
        assertThat(game.run("hud")).contains("health");
    }

    @Test
    void theSlotGovernsThePlayerAlone() {
        game.level(floor("arcade")
                .property("health", "rings")
                .point("walker", 300, GROUND)
                .named("beetle")
                .with("speed", 0)
                .with("health", 2));
        dropOn(300);
        until("", () -> number("player.vy") < 0);
        game.run("expect beetle.health == 1");
    }

    @Test
    void ringsAreStillLostWhenNothingScattersThem() {
        probe();
        game.level(floor("arcade").property("health", "rings"));
        game.run("disable scatter", "set player.rings 4", "hit 1", "expect player.rings == 0");
        assertThat(ringSpeeds()).isEmpty();
    }

    @Test
    void aHarmlessBlowCostsNoRings() {
        probe();
        game.level(floor("arcade").property("health", "rings"));
        game.run("set player.rings 4", "hit 0", "expect player.rings == 4");
    }

    @Test
    void aNewLifeStartsWithNoRings() {
        game.level(floor("arcade").box("pit", 200, GROUND - 32, 32, 32));
        game.run("set player.rings 4");
        until("right", () -> number("player.lives") == 2);
        game.run("wait 70", "expect player.rings == 0");
    }

    @Test
    void hitPointsWorkWithPhysicsOff() {
        probe();
        game.level(floor("arcade"));
        game.run("use rings", "disable physics", "hit 1", "expect player.health == 2");
    }
}
