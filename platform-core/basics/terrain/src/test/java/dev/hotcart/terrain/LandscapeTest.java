package dev.hotcart.terrain;

import static dev.hotcart.basics.api.terrain.Direction.DOWN;
import static dev.hotcart.basics.api.terrain.Direction.LEFT;
import static dev.hotcart.basics.api.terrain.Direction.RIGHT;
import static dev.hotcart.basics.api.terrain.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LandscapeTest extends Probing {
    private static final long FLIPPED_LEFT_RIGHT = 0x80000000L;
    private static final long FLIPPED_TOP_BOTTOM = 0x40000000L;

    /** Tiles of 24 by 12: 1 is a ramp that rises to the right, 2 has no shapes, and 3 has a wrong property. */
    private Path map(String layers) throws IOException {
        ImageIO.write(
                new BufferedImage(72, 12, BufferedImage.TYPE_INT_ARGB),
                "png",
                game.folder().resolve("tiles.png").toFile());
        game.write("map.tmx", """
                <map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="24" tileheight="12" infinite="%d">
                 <tileset firstgid="1" name="tiles" tilewidth="24" tileheight="12" tilecount="3" columns="3">
                  <image source="tiles.png" width="72" height="12"/>
                  <tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,12 24,0 24,12"/></object></objectgroup></tile>
                  <tile id="2">
                   <properties><property name="layer" value="c"/></properties>
                   <objectgroup><object x="0" y="0" width="24" height="12"/></objectgroup>
                  </tile>
                 </tileset>
                 %s
                </map>
                """.formatted(layers.contains("<chunk") ? 1 : 0, layers));
        return game.folder().resolve("map.tmx");
    }

    private static String tiles(String attributes, long first, long second, long third) {
        return "<layer name=\"ground\" width=\"3\" height=\"1\" %s><data encoding=\"csv\">%d,%d,%d</data></layer>"
                .formatted(attributes, first, second, third);
    }

    @Test
    void flippedTilesAreMirrorImages() throws IOException {
        game.level(map(tiles("", 1, 1 + FLIPPED_LEFT_RIGHT, 1 + FLIPPED_TOP_BOTTOM)));
        for (int x = 1; x < 24; x++) {
            int gap = 12 - (x + 1) / 2;
            assertThat(sense(x, -1, DOWN)).isEqualTo(gap + " at 237");
            assertThat(sense(47 - x, -1, DOWN)).isEqualTo(gap + " at 19");
            assertThat(sense(48 + x, 12, UP)).isEqualTo(gap + " at 147");
        }
    }

    @Test
    void aSolidLayerIsWholeTilesEvenIfHiddenAndOffset() throws IOException {
        game.level(map(tiles("class=\"Solid\" visible=\"0\" offsetx=\"-100\" offsety=\"7\"", 2, 0, 2)));
        assertThat(sense(-100, 0, DOWN)).isEqualTo("6 at 0");
        assertThat(sense(-70, 10, LEFT)).isEqualTo("6 at 64");
        assertThat(sense(-70, 10, RIGHT)).isEqualTo("17 at 192");
    }

    @Test
    void thePlainShapesOfASolidObjectLayerAreTerrain() throws IOException {
        game.level(map("""
                <objectgroup name="Collision" class="Solid">
                 <object id="1" x="0" y="100" width="50" height="20"/>
                 <object id="2" x="100" y="100"><polygon points="0,20 20,0 20,20"/></object>
                 <object id="3" gid="2" x="200" y="112"/>
                 <object id="4" type="tree" x="300" y="100" width="50" height="20"/>
                 <object id="5" x="400" y="100" width="50" height="20"><text>Mind the gap</text></object>
                 <object id="6" x="500" y="100"><polyline points="0,0 50,0"/></object>
                </objectgroup>
                """));
        assertThat(sense(10, 90, DOWN)).isEqualTo("9 at 0");
        assertThat(sense(110, 90, DOWN)).isEqualTo("18 at 224");
        assertThat(sense(210, 90, DOWN)).isEqualTo("9 at 0");
        assertThat(sense(310, 90, DOWN)).isEqualTo("32 clear");
        assertThat(sense(410, 90, DOWN)).isEqualTo("32 clear");
        assertThat(game.log())
                .filteredOn(line -> line.contains("no area"))
                .singleElement()
                .asString()
                .contains("object 6");
    }

    @Test
    void aParallaxLayerIsOnlyScenery() throws IOException {
        game.level(map(tiles("parallaxx=\"0.5\"", 1, 1, 1)));
        assertThat(sense(20, -1, DOWN)).isEqualTo("32 clear");
    }

    @Test
    void chunksOfAnInfiniteMapMayBeFarApart() throws IOException {
        game.level(map("""
                <layer name="ground" class="solid"><data encoding="csv">
                 <chunk x="-500000" y="-500000" width="1" height="1">2</chunk>
                 <chunk x="500000" y="500000" width="1" height="1">2</chunk>
                </data></layer>
                """));
        assertThat(sense(-12_000_000, -6_000_005, DOWN)).isEqualTo("4 at 0");
        assertThat(sense(12_000_000, 5_999_995, DOWN)).isEqualTo("4 at 0");
    }

    @Test
    void objectsAreTurnedAndTileObjectsUseTheirShapesUnlessTheyHaveAnotherClass() throws IOException {
        game.level(map("""
                <objectgroup name="things">
                 <object id="1" gid="1" x="0" y="100" width="48" height="48"/>
                 <object id="2" gid="1" type="tree" x="100" y="100" width="48" height="48"/>
                 <object id="3" gid="2" type="solid" x="200" y="100" width="48" height="48"/>
                 <object id="4" type="solid" x="300" y="100" width="100" height="20" rotation="22.5"/>
                </objectgroup>
                """));
        assertThat(sense(24, 70, DOWN)).isEqualTo("4 at 224");
        assertThat(sense(124, 70, DOWN)).isEqualTo("32 clear");
        assertThat(sense(224, 40, DOWN)).isEqualTo("11 at 0");
        assertThat(sense(350, 100, DOWN)).isEqualTo("20 at 16");
    }

    @Test
    void aWrongValueRefusesTheLevelAndNamesItsPlace() throws IOException {
        map(tiles("", 1, 0, 3));
        assertThat(game.failure("level map.tmx"))
                .contains("map.tmx", "layer \"ground\"", "column 2, row 0", "\"c\"", "a, b, both");

        game.write(
                "bad.tmx",
                new TestLevel(9, 9)
                        .solid(0, 0, 9, 9)
                        .named("ledge")
                        .with("oneWay", "perhaps")
                        .xml());
        assertThat(game.failure("level bad.tmx")).contains("bad.tmx", "\"ledge\"", "perhaps", "true or false");
    }

    @Test
    void aSolidLineOrPointIsAWarning() {
        game.level(new TestLevel(9, 9).polyline("solid", 0, 50, 50, 50, 50, 90).point("solid", 5, 5));
        assertThat(game.log()).filteredOn(line -> line.contains("no area")).hasSize(2);
        assertThat(sense(40, 40, DOWN)).isEqualTo("32 clear");
    }
}
