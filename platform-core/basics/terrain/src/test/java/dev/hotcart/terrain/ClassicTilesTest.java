package dev.hotcart.terrain;

import static dev.hotcart.basics.api.terrain.Direction.DOWN;
import static dev.hotcart.basics.api.terrain.Direction.LEFT;
import static dev.hotcart.basics.api.terrain.Direction.RIGHT;
import static dev.hotcart.basics.api.terrain.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slopes that are drawn as steps and state their angle, and terrain with an open top. */
class ClassicTilesTest extends Probing {
    /** Tile 1 is a smooth ramp of 1 in 2, and tile 2 is the same ramp as columns of pixels, with its angle. */
    private void level(long gid, double rotation) {
        String columns = IntStream.range(0, 8)
                .mapToObj(i -> "<object x='%d' y='%d' width='2' height='%d'/>".formatted(2 * i, 7 - i, 9 + i))
                .collect(Collectors.joining());
        String layer = rotation == 0
                ? "<layer width='1' height='1'><data encoding='csv'>%d</data></layer>".formatted(gid)
                : "<objectgroup><object gid='%d' x='0' y='0' rotation='%s'/></objectgroup>".formatted(gid, rotation);
        game.level(game.write("map.tmx", """
                <map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
                  <image source="tiles.png" width="32" height="16"/>
                  <tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object></objectgroup></tile>
                  <tile id="1">
                   <properties><property name="angle" type="float" value="-26.57"/></properties>
                   <objectgroup>%s</objectgroup>
                  </tile>
                 </tileset>
                 %s
                </map>
                """.formatted(columns, layer)));
    }

    @Test
    void underEveryFlipAndTurnASteppedTileHasTheAnglesOfASmoothOne() throws IOException {
        ImageIO.write(
                new BufferedImage(32, 16, BufferedImage.TYPE_INT_ARGB),
                "png",
                game.folder().resolve("tiles.png").toFile());
        for (long flips = 0; flips < 8; flips++) {
            for (double rotation : new double[] {0, 90}) {
                level(flips << 29 | 1, rotation);
                List<String> smooth = anglesAllRound();
                level(flips << 29 | 2, rotation);

                List<String> stepped = anglesAllRound();
                for (int i = 0; i < smooth.size(); i++) {
                    // From above and below, the end of a steep tile has the tile's angle too.
                    if (i % 4 >= 2 || Integer.parseInt(smooth.get(i)) % 64 != 0) {
                        assertThat(stepped.get(i))
                                .as("flips %d, turned by %s", flips, rotation)
                                .isEqualTo(smooth.get(i));
                    }
                }
                assertThat(smooth).anyMatch(angle -> Integer.parseInt(angle) % 64 != 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "22.5, 16", "-45, 224", "337.5, 240", "720.4, 0"})
    void aShapesAngleIsInDegreesClockwise(String degrees, int angle) {
        game.level(new TestLevel(9, 9)
                .polygon("solid", 0, 50, 90, 60, 90, 90, 0, 90)
                .with("angle", degrees));

        assertThat(sense(40, 40, DOWN)).endsWith(" at " + angle);
    }

    @Test
    void aWrongAngleOrSidesThatLeaveNothingRefuseTheLevel() {
        game.write(
                "a.tmx",
                new TestLevel(9, 9)
                        .solid(0, 0, 9, 9)
                        .named("ramp")
                        .with("angle", "steep")
                        .xml());
        game.write(
                "b.tmx",
                new TestLevel(9, 9)
                        .solid(0, 0, 9, 9)
                        .with("oneWay", true)
                        .with("openTop", true)
                        .xml());

        assertThat(game.failure("level a.tmx")).contains("\"ramp\"", "\"angle\"", "steep", "a number");
        assertThat(game.failure("level b.tmx")).contains("object 1", "oneWay", "openTop");
    }

    @Test
    void anOpenTopStopsSensorsAndRaysFromTheSidesAndBelowOnly() {
        game.level(new TestLevel(20, 20).solid(100, 100, 20, 20).with("openTop", true));

        assertThat(sense(90, 110, RIGHT)).isEqualTo("9 at 192");
        assertThat(sense(130, 110, LEFT)).isEqualTo("10 at 64");
        assertThat(sense(110, 130, UP)).isEqualTo("10 at 128");
        assertThat(sense(110, 90, DOWN)).isEqualTo("32 clear");
        assertThat(sense(110, 110, RIGHT)).isEqualTo("32 clear");
        assertThat(cast(0, 110, 200, 110)).isEqualTo("100,110 at 192");
        assertThat(cast(110, 200, 110, 0)).isEqualTo("110,120 at 128");
        assertThat(cast(110, 0, 110, 200)).isEqualTo("110,200 clear");
    }

    /** What is met from each side, at a quarter and at three quarters of the way along it. */
    private List<String> anglesAllRound() {
        return IntStream.of(4, 11)
                .boxed()
                .flatMap(at ->
                        Stream.of(sense(at, -5, DOWN), sense(at, 20, UP), sense(-5, at, RIGHT), sense(20, at, LEFT)))
                .map(answer -> answer.replaceFirst(".* ", ""))
                .toList();
    }
}
