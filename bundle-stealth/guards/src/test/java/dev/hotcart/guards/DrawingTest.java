package dev.hotcart.guards;

import static dev.hotcart.guards.View.FLOOR;
import static dev.hotcart.guards.View.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
        return drawn(CONES, "polygon").stream()
                .mapToDouble(slice -> ((double[]) slice.arguments().get(0))[2])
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
    void aNoiseDrawsARingOfItsTrueRangeUnlessAllEarsAreFarAway() {
        stage.level(SIDE.level(360, 900));
        stage.run("noise 300 250 70", "wait 20");
        assertThat(drawn(PLACES, "line")).isEmpty();

        stage.level(SIDE.level(360, 600));
        stage.run("noise 300 250 70", "wait 20");
        assertThat(drawn(PLACES, "line"))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(Math.hypot(line.number(0) - 300, line.number(1) - 250))
                        .isCloseTo(70, within(0.01)));
        stage.run("wait 20");
        assertThat(drawn(PLACES, "line")).isEmpty();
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
