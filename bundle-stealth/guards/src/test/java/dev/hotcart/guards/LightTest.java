package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Blend;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LightTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private static TestLevel dark() {
        return SIDE.level().property("ambient", 10).point("player", 200, FLOOR);
    }

    @Test
    void withNoLightsThePlayersLightIsExactlyTheAmbient() {
        stage.level(SIDE.level().point("player", 200, FLOOR));
        assertThat(stage.game.text("player.light")).isEqualTo("100");
        for (String ambient : List.of("0", "1", "33", "64", "84.5", "85", "100")) {
            stage.level(dark().property("ambient", ambient));
            assertThat(stage.game.text("player.light")).isEqualTo(ambient);
        }
    }

    @Test
    void anAmbientThatCannotBeMeantRefusesTheLevel() {
        stage.game.write("bad.tmx", dark().property("ambient", 140).xml());
        assertThat(stage.game.failure("level bad.tmx")).contains("bad.tmx", "\"ambient\" is \"140\"", "from 0 to 100");
    }

    @Test
    void aLightFadesToNothingAtItsRadius() {
        stage.level(dark().point("light", 200, 200).with("radius", 80).with("intensity", 60));
        assertThat(stage.ask("luminance 200 200")).isCloseTo(70, within(1e-9));
        assertThat(stage.ask("luminance 240 200")).isCloseTo(40, within(1e-9));
        assertThat(stage.ask("luminance 280 200")).isEqualTo(10);
    }

    @Test
    void aColouredLightCountsByItsLuminanceAndLightsAddUpToFull() {
        stage.level(dark().property("ambient", 0)
                .point("light", 100, 100)
                .with("colour", "#ff0000")
                .point("light", 400, 100)
                .with("colour", "#00ff00")
                .point("light", 700, 100)
                .with("colour", "#0000ff")
                .point("light", 1000, 100)
                .point("light", 1010, 100));
        assertThat(stage.ask("luminance 100 100")).isCloseTo(29.9, within(1e-9));
        assertThat(stage.ask("luminance 400 100")).isCloseTo(58.7, within(1e-9));
        assertThat(stage.ask("luminance 700 100")).isCloseTo(11.4, within(1e-9));
        assertThat(stage.ask("luminance 1005 100")).isEqualTo(100);
    }

    @Test
    void aDoorCastsAShadowUntilItOpens() {
        stage.level(dark().point("light", 260, 300).point("door", 230, FLOOR).named("door"));
        stage.run("expect player.light == 10", "activate door", "wait 30", "expect player.light > 40");
    }

    @Test
    void aLightThatIsSnappedToTheFloorStillShines() {
        stage.level(dark().point("light", 220, FLOOR));
        stage.run("expect player.light > 50");
    }

    @Test
    void aLightCanBeSwitchedAndPutOut() {
        stage.level(dark().point("light", 200, 280)
                .named("lamp")
                .point("light", 900, 280)
                .named("cage")
                .with("fragile", false));
        stage.run("expect player.light > 70", "activate lamp", "wait 1", "expect player.light == 10");
        stage.run("activate lamp", "wait 1", "expect player.light > 70");
        stage.run("strike lamp", "strike cage", "wait 1", "expect player.light == 10", "expect lamp.animation == off");
        stage.run("expect cage.light > 80");
    }

    @Test
    void withStealthOffEverywhereIsBrightAndNothingIsMuffled() {
        stage.level(dark().solid(300, 0, 16, FLOOR));
        stage.run("disable stealth");
        assertThat(stage.ask("luminance 200 200")).isEqualTo(100);
        assertThat(stage.ask("muffling 200 300 400 300")).isZero();
    }

    @Test
    void theDrawnLightIsTheSimulatedLight() {
        stage.level(dark().solid(230, 240, 16, 50)
                .polygon("solid", 90, 260, 140, 240, 130, 280)
                .point("light", 180, 230)
                .with("radius", 160)
                .with("colour", "#ffc080")
                .point("light", 300, 280)
                .with("radius", 120)
                .with("colour", "#4080ff"));
        stage.run("wait 1");
        Sketch.Stroke shade = new Sketch(stage.game).strokes(10_000, "sprite").get(0);
        assertThat(shade.options()).containsEntry("blend", Blend.MULTIPLY);

        Image image = ((Region) shade.arguments().get(0)).image();
        double cell = shade.number(3) / image.width();
        Random random = new Random(7);
        int lit = 0;
        int wrong = 0;
        for (int i = 0; i < 1000; i++) {
            int column = random.nextInt(image.width());
            // Light is drawn a little way into terrain, where nobody can be.
            int row = random.nextInt((int) ((FLOOR - shade.number(2)) / cell));
            double x = shade.number(1) + (column + 0.5) * cell;
            double simulated = stage.ask("luminance " + x + " " + (shade.number(2) + (row + 0.5) * cell));
            lit += simulated > 15 ? 1 : 0;
            wrong += Math.abs(luminance(image.pixel(column, row)) - simulated) > 0.5 ? 1 : 0;
        }
        assertThat(lit).isGreaterThan(300);
        assertThat(wrong).as("cells on the rim of a shadow or of terrain").isLessThan(20);
    }

    /** Undoes the lift that keeps the darkest places from being black. */
    private static double luminance(int pixel) {
        return 29.9 * ((pixel >> 16 & 0xFF) - 0x1C) / (255 - 0x1C)
                + 58.7 * ((pixel >> 8 & 0xFF) - 0x20) / (255 - 0x20)
                + 11.4 * ((pixel & 0xFF) - 0x38) / (255 - 0x38);
    }

    @Test
    void theProbeShowsThePlayersLightAndSoDoesTheGemNearAWatcher() {
        stage.level(dark().property("ambient", 37));
        stage.run("set guards.showProbe true", "wait 1");
        Sketch sketch = new Sketch(stage.game);
        assertThat(sketch.strokes(0, "text")).noneMatch(text -> text.arguments().contains("37%"));
        assertThat(sketch.strokes(10_010, "text"))
                .anyMatch(text -> text.arguments().contains("37 37 37 37 37\naverage 37.0"));

        stage.run("spawn guard " + (stage.number("player.x") + 400) + " " + FLOOR, "wait 1");
        assertThat(new Sketch(stage.game).strokes(0, "text"))
                .anyMatch(text -> text.arguments().contains("37%"));
    }
}
