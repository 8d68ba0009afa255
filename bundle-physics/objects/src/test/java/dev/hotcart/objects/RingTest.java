package dev.hotcart.objects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingTest extends Playing {
    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void ringsInThePathAreCollectedOnce(String movement) {
        game.level(floor(movement)
                .point("ring", 140, GROUND - 8)
                .point("Ring", 170, GROUND - 8)
                .point("ring", 200, GROUND - 60));
        game.run("expect player.rings == 0");
        until("right", () -> x() > 240);
        until("left", () -> x() < 100);
        game.run("expect player.rings == 2");
    }

    @Test
    void aRingIsTouchedWithinFourteenPixels() {
        game.level(floor("momentum").point("ring", 114, GROUND - 8));
        game.run("wait 2", "expect player.rings == 0", "set player.x 101", "wait 1", "expect player.rings == 1");
    }

    @Test
    void aBlowScattersAtMostThirtyTwoRingsInTwoMirroredFans() {
        probe();
        game.level(floor("momentum"));
        game.run("set player.rings 50", "hit 1", "expect player.rings == 0");
        List<String> speeds = ringSpeeds();
        assertThat(speeds).hasSize(32).doesNotHaveDuplicates();
        assertThat(speeds.subList(0, 2)).containsExactly("-196 -1004", "196 -1004");
        assertThat(speeds.subList(16, 18)).containsExactly("-98 -502", "98 -502");
    }

    @Test
    void scatteredRingsBounceOnAThinFloorAndEndAfter255Ticks() {
        probe();
        game.level(empty("momentum").solid(0, GROUND, 3200, 2).point("player", 1600, GROUND));
        game.run("set player.rings 32", "hit 1", "set player.x 20", "wait 254");
        assertThat(ringSpeeds())
                .hasSize(32)
                .allSatisfy(speed ->
                        assertThat(Integer.parseInt(speed.split(" ")[1])).isLessThan(1100));
        game.run("wait 1");
        assertThat(ringSpeeds()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void scatteredRingsAreCollectedAgainButNotAtOnce(String movement) {
        probe();
        game.level(floor(movement));
        game.run("set player.x 800", "set player.rings 32", "hit 1");
        until("", "player.grounded");
        game.run("wait 29", "expect player.rings == 0");
        until("left", () -> number("player.rings") > 0);
        assertThat(ringSpeeds()).hasSize(32 - (int) number("player.rings"));
    }

    @Test
    void aShieldKeepsTheRings() {
        probe();
        game.level(floor("momentum").property("health", "rings"));
        game.run("set player.rings 5", "set probe.shielded true", "hit 1", "wait 1");
        assertThat(game.run("get player.rings player.movement")).isEqualTo("5 hurt");
        assertThat(ringSpeeds()).isEmpty();
    }

    @Test
    void aMagnetDrawsTheRingsInItsBoxThroughWalls() {
        probe();
        game.level(floor("momentum")
                .solid(120, 200, 16, 120)
                .point("ring", 165, GROUND - 40)
                .point("ring", 175, GROUND - 40)
                .named("far"));
        game.run("wait 60", "expect player.rings == 0", "set probe.magnetic true", "wait 2");
        assertThat(ringSpeeds()).containsExactly("-48 48", "0 0");
        game.run("wait 90", "expect player.rings == 1", "expect far.x == 175");
    }

    @Test
    void aHomingRingFallsTheMomentTheMagnetStops() {
        probe();
        game.level(floor("momentum").point("ring", 165, GROUND - 70));
        game.run("set probe.magnetic true", "wait 4", "set probe.magnetic false", "wait 2");
        assertThat(ringSpeeds()).containsExactly("-144 192");
    }

    @Test
    void theHudCountsRingsOnlyWhereThereAreAny() {
        probe();
        game.level(floor("arcade"));
        assertThat(game.run("hud")).doesNotContain("rings");
        game.level(floor("arcade").point("ring", 100, GROUND - 8));
        assertThat(game.run("hud")).contains("rings");
    }

    @Test
    void aSwapAndARewindInMidScatterChangeNothing() {
        game.level(floor("momentum").point("spikes", 130, GROUND));
        game.run("set player.rings 20", "hold right 50", "expect player.rings == 0");
        String scattered = game.hash();
        game.run("wait 100");
        String later = game.hash();
        game.run("rewind 100");
        game.swap(game.jar("objects"));
        assertThat(game.hash()).isEqualTo(scattered);
        game.run("wait 100");
        assertThat(game.hash()).isEqualTo(later);
    }
}
