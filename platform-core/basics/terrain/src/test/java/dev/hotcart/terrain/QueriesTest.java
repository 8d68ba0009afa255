package dev.hotcart.terrain;

import static dev.hotcart.basics.api.terrain.Direction.DOWN;
import static dev.hotcart.basics.api.terrain.Direction.LEFT;
import static dev.hotcart.basics.api.terrain.Direction.RIGHT;
import static dev.hotcart.basics.api.terrain.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueriesTest extends Probing {
    @Test
    void aSensorMeasuresAheadFromFreePixelsAndBackFromSolidOnes() {
        game.level(new TestLevel(20, 20).solid(-100, -100, 100, 100));
        assertThat(sense(-50, -111, DOWN)).isEqualTo("10 at 0");
        assertThat(sense(-50, -101, DOWN)).isEqualTo("0 at 0");
        assertThat(sense(-50, -100, DOWN)).isEqualTo("-1 at 0");
        assertThat(sense(-50, -20, DOWN)).isEqualTo("-32 at 0");
        assertThat(sense(-50, -132, DOWN)).isEqualTo("31 at 0");
        assertThat(sense(-50, -133, DOWN)).isEqualTo("32 clear");
        assertThat(sense(5, -50, LEFT)).isEqualTo("5 at 64");
        assertThat(sense(-50, -3, UP)).isEqualTo("-3 at 128");
        assertThat(sense(-103, -50, RIGHT)).isEqualTo("2 at 192");
    }

    @Test
    void layersAndOneWayTerrainAreFeltOnlyByThoseWhoShould() {
        game.level(new TestLevel(20, 20)
                .solid(0, 100, 16, 16)
                .with("Layer", "B")
                .solid(32, 100, 16, 16)
                .with("oneway", true));
        assertThat(sense(8, 90, DOWN, 0, false)).isEqualTo("32 clear");
        assertThat(sense(8, 90, DOWN, 1, false)).isEqualTo("9 at 0");
        assertThat(sense(40, 90, DOWN, 0, false)).isEqualTo("32 clear");
        assertThat(sense(40, 90, DOWN, 1, true)).isEqualTo("9 at 0 oneWay");
        assertThat(cast(40, 0, 40, 200)).isEqualTo("40,200 clear");
    }

    @Test
    void aConcavePolygonIsTheSameEitherWayRound() {
        double[] clockwise = {0, 100, 50, 150, 100, 100, 100, 200, 0, 200};
        double[] anticlockwise = {0, 200, 100, 200, 100, 100, 50, 150, 0, 100};
        for (double[] corners : List.of(clockwise, anticlockwise)) {
            game.level(new TestLevel(20, 20).polygon("solid", corners));
            assertThat(sense(20, 110, DOWN)).isEqualTo("9 at 32");
            assertThat(sense(79, 110, DOWN)).isEqualTo("9 at 224");
            assertThat(sense(50, 130, RIGHT)).isEqualTo("18 at 224");
        }
    }

    @Test
    void anEdgeBuriedUnderTheThinEndOfASlopeGivesNoAngle() {
        game.level(new TestLevel(20, 20).solid(0, 100, 300, 16).polygon("solid", 100, 100, 200, 90, 200, 100));
        assertThat(sense(99, 90, DOWN)).isEqualTo("9 at 0");
        assertThat(sense(101, 90, DOWN)).isEqualTo("9 at 252");
    }

    @Test
    void anglesFollowAnEllipseAllTheWayRound() {
        game.level(new TestLevel(20, 20).ellipse("solid", -64, -64, 128, 128));
        for (int angle = 0; angle < 256; angle++) {
            double radians = angle * Math.PI / 128;
            int x = (int) Math.floor(64 * Math.sin(radians));
            int y = (int) Math.floor(-64 * Math.cos(radians));
            Direction way = List.of(DOWN, LEFT, UP, RIGHT).get((angle + 32) / 64 % 4);
            int found = Integer.parseInt(sense(x, y, way).split(" ")[2]);
            assertThat((int) (byte) (found - angle)).as("at %d", angle).isBetween(-1, 1);
        }
    }

    @Test
    void aRayStopsWhereItFirstEntersTerrain() {
        game.level(new TestLevel(20, 20)
                .solid(0, 200, 5000, 16)
                .polygon("solid", 4000, 200, 4100, 100, 4100, 200)
                .box("wall", 300, 100, 16, 100)
                .named("door"));
        assertThat(cast(0, 0, 200, 400)).isEqualTo("100,200 at 0");
        assertThat(cast(100, 500, 100, 0)).isEqualTo("100,216 at 128");
        assertThat(cast(0, 150, 9000, 150)).isEqualTo("300,150 at 192 door");
        assertThat(cast(400, 150, 0, 150)).isEqualTo("316,150 at 64 door");
        game.run("set door.solid.enabled false");
        assertThat(cast(-9e6, 150.5, 9e6, 150.5)).isEqualTo("4049,151 at 224");
        assertThat(cast(100, 200, 150, 100)).isEqualTo("150,100 clear");
        assertThat(cast(100, 100, 150, 200)).isEqualTo("150,200 clear");
        assertThat(cast(100, 205, 100, 0)).startsWith("100,205 at");
    }

    @Test
    void aRayCannotSlipBetweenTwoCorners() {
        game.level(new TestLevel(20, 20).solid(100, 84, 16, 16).solid(84, 100, 16, 16));
        assertThat(cast(90, 90, 110, 110)).startsWith("100,100 at");
        assertThat(cast(110, 110, 90, 90)).startsWith("100,100 at");
    }

    @Test
    void aHugeShapeCostsOnlyWhatIsTouched() {
        game.level(new TestLevel(20, 20).solid(-5e6, 100, 1e7, 5e6));
        assertThat(sense(4_999_999, 90, DOWN)).isEqualTo("9 at 0");
        assertThat(sense(5_000_000, 90, DOWN)).isEqualTo("32 clear");
        // This passes over more chunks than are kept.
        assertThat(cast(-2e6, 80, 2e6, 80)).isEqualTo("2000000,80 clear");
        assertThat(sense(4_999_999, 90, DOWN)).isEqualTo("9 at 0");
    }
}
