package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.basics.api.show.Layers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A player must be able to read why they were seen or heard. */
class DrawingTest {
    private static final int CONES = 10_001;
    private static final int PLACES = 10_002;
    private static final int STATES = 10_003;

    @RegisterExtension
    final Stage stage = new Stage();

    private List<Sketch.Stroke> drawn(int layer, String shape) {
        return new Sketch(stage.game).strokes(layer, shape);
    }

    private double coneEnd() {
        return drawn(CONES, "triangle").stream()
                .mapToDouble(slice -> slice.number(3))
                .max()
                .orElseThrow();
    }

    @Test
    void aConeIsDrawnAsFarAsItSees() {
        stage.level(SIDE.level(360, 400));
        stage.run("wait 1");
        assertThat(coneEnd()).isCloseTo(560, within(1.0));
        stage.level(SIDE.level(360, 400).solid(470, 0, 16, FLOOR));
        stage.run("wait 1");
        assertThat(coneEnd()).isCloseTo(470, within(2.0));
    }

    @Test
    void aConeStopsAtTheFloorAndGlowsOnlyForAPlayerWhoIsLevelWithIt() {
        stage.level(SIDE.level(360, 400).solid(200, FLOOR - 80, 500, 16));
        stage.run("wait 1");
        assertThat(drawn(CONES, "triangle"))
                .isNotEmpty()
                .allSatisfy(slice -> assertThat(slice.number(4)).isBetween(FLOOR - 65.0, FLOOR + 1.0));

        stage.run("set player.y " + (FLOOR - 100), "wait 1");
        assertThat(drawn(CONES, "triangle")).isEmpty();
        assertThat(drawn(Layers.PROPS - 1, "triangle")).isNotEmpty();
    }

    @Test
    void theSuspicionMeterFillsFromTheBottom() {
        stage.level(SIDE.level(480, 400).property("sight", "suspicion"));
        stage.run("wait 5");
        int early = topOfTheFilling();
        stage.run("wait 15");

        assertThat(topOfTheFilling()).isLessThan(early);
    }

    private int topOfTheFilling() {
        List<Sketch.Stroke> meter = drawn(STATES, "sprite");
        assertThat(meter).hasSize(2);
        return (int) meter.get(1).options().get("clipTop");
    }

    @Test
    void aNoiseSendsAWaveToItsTrueRangeUnlessAllEarsAreFarAway() {
        stage.level(SIDE.level(360, 900));
        stage.run("noise 300 250 70", "wait 20");
        assertThat(drawn(PLACES, "triangle")).isEmpty();

        stage.level(SIDE.level(360, 600));
        stage.run("noise 300 250 70", "wait 20");
        assertThat(drawn(PLACES, "triangle").stream()
                        .mapToDouble(piece -> Math.hypot(piece.number(3) - 300, piece.number(4) - 250))
                        .max()
                        .orElseThrow())
                .isCloseTo(70, within(0.01));
        stage.run("wait 20");
        assertThat(drawn(PLACES, "triangle")).isEmpty();
    }

    @Test
    void eachStateHasItsOwnMarkAndTheLastKnownPositionIsShown() {
        stage.level(SIDE.level(300, 400));
        stage.run("wait 1");
        assertThat(drawn(STATES, "sprite")).isEmpty();

        List<Object> marks = new ArrayList<>();
        stage.run("set player.x 480", "wait 1", "set player.x 200");
        for (String state : List.of("chase", "overshoot", "search", "return")) {
            stage.run("wait 1");
            stage.until(state);
            Sketch.Stroke mark = drawn(STATES, "sprite").get(0);
            assertThat(mark.number(1) + 8).isCloseTo(stage.number("g.x"), within(1.0));
            assertThat(drawn(PLACES, "sprite").stream().map(ghost -> ghost.number(1) + 8))
                    .isEqualTo(state.equals("return") ? List.of() : List.of(480.0));
            marks.add(mark.arguments().get(0));
        }
        assertThat(marks).doesNotHaveDuplicates();
        assertThat(stage.game.log()).noneMatch(line -> line.startsWith("WARN"));
    }
}
