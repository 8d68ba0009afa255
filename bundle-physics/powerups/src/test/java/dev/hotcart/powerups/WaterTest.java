package dev.hotcart.powerups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WaterTest extends Stage {
    private static TestLevel flooded(String movement, int depth) {
        return floor(movement).box("water", 0, GROUND - depth, 3000, depth);
    }

    private double topSpeed() {
        game.run("set player.vx 0", "hold right 260");
        return player("vx");
    }

    @Test
    void waterIsPaintedBehindTheGroundAndInFrontOfTheSky() {
        game.level(flooded("arcade", 48));
        game.run("wait 1");
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        game.draw(canvas, 1);

        assertThat(canvas.inWorld(Layers.BACKDROP)).isNotEmpty();
        assertThat(canvas.inWorld(Layers.MIDDLE_DISTANCE).get(0).box())
                .isEqualTo(new Box(canvas.cameraLeft(), GROUND - 48, 384, 48));
    }

    @ParameterizedTest
    @CsvSource({"momentum, 6", "arcade, 2.5"})
    void waterHalvesTheShoesOrIfOrderedFirstCancelsThemAndTheyWorkAgainOnLand(String movement, double usual) {
        game.level(flooded(movement, 300));
        game.run("power-up speed-shoes");
        assertThat(topSpeed()).isEqualTo(usual);

        game.run("order water speedShoes");
        assertThat(topSpeed()).isEqualTo(usual / 2);

        for (String order : List.of("water speedShoes", "speedShoes water")) {
            game.run("order " + order, "set player.x 3100");
            assertThat(topSpeed()).isEqualTo(usual * 2);
        }
        game.run("set player.x 3100", "wait 159");
        assertThat(is("shoes")).isTrue();
        game.run("wait 1");
        assertThat(is("shoes")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aJumpFromBarelySubmergedGroundIsAboutAsHighAsADryOne(String movement) {
        game.level(floor(movement));
        double dry = rise();
        for (int depth = 12; depth <= 28; depth++) {
            game.level(flooded(movement, depth));
            assertThat(rise() / dry).as("in %d px", depth).isBetween(0.85, 1.2);
        }
    }

    @ParameterizedTest
    @CsvSource({"momentum, 4, -2", "momentum, 0, 2", "arcade, 4, -2", "arcade, 0, 2"})
    void leavingByTheSideOrTheBottomGivesNoBoost(String movement, double vx, double vy) {
        game.level(sky(movement).point("player", 490, 980).box("water", 300, 500, 200, 500));
        game.run("set player.vx " + vx, "set player.vy " + vy);
        double before = vy;
        for (tick(""); is("underwater"); tick("")) {
            before = player("vy");
        }

        assertThat(player("vy") - before).isBetween(0.0, 0.2);
    }

    @Test
    void poolsThatTouchAreOneBodyOfWater() {
        game.level(sky("momentum")
                .point("player", 400, 600)
                .box("water", 0, 500, 800, 100)
                .box("water", 0, 600, 800, 900));
        game.run("wait 40");

        assertThat(player("vy")).isEqualTo(40 * 0.0625);
    }

    @Test
    void aBlowUnderWaterThrowsHalfAsFast() {
        installProbe();
        game.level(flooded("momentum", 300));
        game.run("hit spikes");

        assertThat(game.run("get player.vx player.vy")).isEqualTo("-1 -2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aPlayerIsWarnedDrownsAfterThirtySecondsAndComesBackWithFullAir(String movement) {
        installProbe();
        game.level(flooded(movement, 300));
        game.run("power-up invincibility", "wait 1799");
        assertThat(game.run("get player.air player.movement")).isEqualTo("1 grounded");
        assertThat(game.text("heard.cues").strip()).isEqualTo("i300 i600 i900 u1080 u1200 u1320 u1440 u1560 u1680");

        game.run("wait 1", "hit spikes", "hold right jump 119");
        assertThat(game.run("get player.x player.movement player.lives")).isEqualTo("400 drowning 3");
        game.run("wait 30");
        assertThat(game.run("get player.y player.movement player.lives")).isEqualTo(STANDING + " dead 2");
        game.run("wait 40", "hold right 5");
        assertThat(game.run("get player.air player.movement")).isEqualTo("30 grounded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void aLargeBubbleRefillsTheAirAndStopsThePlayer(String movement) {
        game.level(flooded(movement, 300).point("bubbles", 600, GROUND));
        game.run("set player.breath.heldTicks 1000");
        tickUntil("right", () -> player("air") == 30);
        double x = player("x");
        game.run("hold right 35");

        assertThat(x).isBetween(575.0, 625.0);
        assertThat(player("x")).isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"fire, none", "thunder, none", "bubble, bubble"})
    void onlyTheBubbleShieldLastsInWaterAndItSuppliesAir(String given, String kept) {
        game.level(flooded("momentum", 300));
        game.run("wait 600", "power-up " + given + "-shield", "wait 60");

        assertThat(game.text("player.shield")).isEqualTo(kept);
        assertThat(player("air")).isEqualTo(kept.equals("bubble") ? 30 : 19);
    }

    @ParameterizedTest
    @ValueSource(strings = {"momentum", "arcade"})
    void theBubbleBouncesGentlyUnderWaterEvenIfTheDiveBeganInAir(String movement) {
        for (int depth : new int[] {300, 30}) {
            game.level(flooded(movement, depth));
            game.run("power-up bubble-shield", "hold jump 16", "wait 1");
            assertThat(is("underwater")).isEqualTo(depth == 300);
            tickUntil("jump", () -> player("vy") > 0);
            tickUntil("jump", () -> player("vy") < 0);

            assertThat(player("vy")).isEqualTo(-4);
        }
    }
}
