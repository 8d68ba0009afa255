package dev.hotcart.powerups;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WornTest extends Stage {
    @BeforeEach
    void probe() {
        installProbe();
    }

    @ParameterizedTest
    @CsvSource({"fire, fire", "bubble, drowning", "thunder, electricity"})
    void aShieldWardsOffItsOwnHarmAndAbsorbsOneBlowOfAnother(String shield, String harm) {
        game.level(floor("momentum"));
        game.run("power-up " + shield + "-shield", "hit " + harm);
        assertThat(game.run("get player.shield player.movement")).isEqualTo(shield + " grounded");

        game.run("hit spikes", "hit spikes");
        assertThat(game.run("get player.shield player.movement player.health")).isEqualTo("none hurt 3");
        game.run("wait 200", "hit " + harm);
        assertThat(player("health")).isEqualTo(2);
    }

    @Test
    void aProjectileReboundsStraightAwayAndTheShieldStays() {
        game.level(floor("arcade").point("dart", 500, STANDING + 2).named("dart"));
        game.run("power-up bubble-shield", "wait 30");

        assertThat(game.run("get dart.vx dart.vy dart.projectile.deflected player.shield"))
                .isEqualTo("8 0 true bubble");
    }

    @Test
    void thunderAttractsUntilTheMomentThatAnotherShieldReplacesIt() {
        game.level(floor("momentum"));
        game.run("power-up thunder-shield");
        assertThat(is("attracts")).isTrue();
        game.run("power-up fire-shield");
        assertThat(is("attracts")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"fire, fireDash, vx, 7, 8", "thunder, thunderJump, vy, -5.5, -5", "bubble, bubbleBounce, vy, 7, 8.5"})
    void eachAirMoveWorksOnceAJumpUnderBothProvidersUnlessItIsOff(
            String shield, String ability, String speed, double least, double most) {
        for (String movement : List.of("momentum", "arcade")) {
            for (String obstacle : List.of("", "power-up invincibility", "disable " + ability)) {
                game.level(floor(movement));
                game.run("enable " + ability, "power-up " + shield + "-shield", obstacle, "hold jump 16", "wait 1");
                game.run("hold jump 1");
                assertThat(player(speed) >= least && player(speed) <= most).isEqualTo(obstacle.isEmpty());

                game.run("set player." + speed + " 0", "wait 1", "hold jump 1");
                assertThat(player(speed)).isBetween(0.0, 1.1);
            }
        }
    }

    @Test
    void invincibilityStopsHarmSparesTheShieldAttacksAndLastsTwentySeconds() {
        game.level(floor("momentum"));
        game.run("power-up fire-shield", "power-up invincibility", "wait 1200", "hit spikes");
        assertThat(game.run("get player.shield player.attacks")).isEqualTo("fire true");

        game.run("wait 1", "hit spikes");
        assertThat(game.run("get player.shield player.attacks")).isEqualTo("none false");
    }

    @Test
    void allIsLostWithALife() {
        game.level(floor("momentum"));
        game.run(
                "power-up fire-shield",
                "power-up invincibility",
                "power-up speed-shoes",
                "set player.y 9000",
                "wait 100");

        assertThat(game.run("get player.lives player.shield player.invincible player.shoes"))
                .isEqualTo("2 none false false");
    }

    @Test
    void aMistypedPowerUpIsRefusedWithTheNamesThatExist() {
        game.level(floor("arcade"));

        assertThat(game.failure("power-up shoes")).contains("no power-up \"shoes\"", "speed-shoes", "fire-shield");
    }

    @Test
    void aSwapAndARewindKeepEverything() {
        game.level(floor("momentum").box("water", 600, GROUND - 200, 2000, 200).point("bubbles", 900, GROUND));
        game.run(
                "power-up bubble-shield",
                "power-up speed-shoes",
                "hold right 100",
                "hold jump 20",
                "wait 1",
                "hold jump 40");
        String hash = game.hash();
        game.run("rewind 90", "replay");
        game.swap(game.jar("powerups"));
        game.swap(game.jar("momentum"));

        assertThat(game.hash()).isEqualTo(hash);
    }
}
