package dev.hotcart.display.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SceneryTest {
    private static final String TILESETS = """
            <tileset firstgid="1" name="small" tilewidth="16" tileheight="16">
              <properties><property name="outline" type="file" value="outline.png"/></properties>
              <image source="small.png"/>
              <tile id="3"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation></tile>
            </tileset>
            <tileset firstgid="11" name="plain" tilewidth="16" tileheight="16"><image source="small.png"/></tileset>
            <tileset firstgid="21" name="tall" tilewidth="64" tileheight="96"><image source="tall.png"/></tileset>
            """;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    @BeforeEach
    void writeImages() {
        studio.writeImage("small.png", 64, 16);
        studio.writeImage("outline.png", 64, 16);
        studio.writeImage("tall.png", 64, 96);
    }

    @Test
    void onlyTheTilesInSightAreDrawn() {
        open("", tiles("", "", (column, row) -> 11) + player(808, 808));

        RecordingCanvas canvas = studio.draw();

        int columns = (canvas.cameraLeft() + Studio.WIDTH - 1) / 16 - canvas.cameraLeft() / 16 + 1;
        int rows = (canvas.cameraTop() + Studio.HEIGHT - 1) / 16 - canvas.cameraTop() / 16 + 1;
        assertThat(backdrop(canvas)).hasSize(columns * rows);
        assertThat(backdrop(canvas).get(0).box().contains(canvas.cameraLeft(), canvas.cameraTop()))
                .isTrue();
    }

    @Test
    void aBigTileIsDrawnWhileAnyOfItIsInSightThoughItsCellIsNot() {
        int lastRowThatReachesIn = (Studio.HEIGHT + 95) / 16 - 1;

        open("", tiles("", "", (column, row) -> column == 0 && row >= lastRowThatReachesIn ? 21 : 0));

        assertThat(backdrop())
                .singleElement()
                .extracting(mark -> mark.box().bottom())
                .isEqualTo(16.0 * (lastRowThatReachesIn + 1));
    }

    @Test
    void layersAfterThePlayersAreInFrontOfItAndHiddenOnesAreNotDrawn() {
        open(
                "backgroundcolor='#123456'",
                one("tintcolor='#010000'")
                        + one("tintcolor='#020000'")
                        + player(100, 100)
                        + one("visible='0'")
                        + one("tintcolor='#030000' opacity='0.6' mode='add'"));

        RecordingCanvas canvas = studio.draw();

        assertThat(canvas.background()).isEqualTo(0x123456);
        assertThat(canvas.inWorld(Layers.BACKDROP, Layers.OVERLAY))
                .extracting(mark -> mark.style().tint())
                .containsExactly(0xFF010000, 0xFF020000, 0xFFFFFFFF, 0x99030000);
        assertThat(canvas.inWorld(Layers.FOREGROUND, Layers.OVERLAY)
                        .get(0)
                        .style()
                        .blend())
                .isEqualTo(Blend.ADD);
    }

    @Test
    void theSlidingLayersAtTheBackLieBeyondTheMiddleDistance() {
        open("", one("parallaxx='0.5'") + one("") + one("parallaxx='0.9'") + player(100, 100));

        RecordingCanvas canvas = studio.draw();

        assertThat(canvas.inWorld(Layers.BACKDROP, Layers.MIDDLE_DISTANCE)).hasSize(1);
        assertThat(canvas.inWorld(Layers.MIDDLE_DISTANCE, Layers.PROPS)).hasSize(2);
    }

    @Test
    void theRenderOrderSaysWhichCornerIsPaintedFirst() {
        open("renderorder='left-up'", tiles("", "", (column, row) -> column < 2 && row < 2 ? 11 : 0));

        assertThat(backdrop())
                .extracting(
                        mark -> (int) mark.box().left() + "," + (int) mark.box().top())
                .containsExactly("16,16", "0,16", "16,0", "0,0");
    }

    @Test
    void outlinesLieBeneathAllFillsInTheirOwnTint() {
        open("", tiles("opacity='0.6'", outlineTint("#ff204060"), (column, row) -> column < 2 && row == 0 ? 1 : 0));

        assertThat(backdrop())
                .extracting(mark -> mark.style().tint())
                .containsExactly(0x99204060, 0x99204060, 0x99FFFFFF, 0x99FFFFFF);
        assertThat(backdrop().get(0).picture().image())
                .isNotSameAs(backdrop().get(2).picture().image());
    }

    @Test
    void anOutlineTintThatIsNoColourRefusesTheLevel() {
        game.write("bad.tmx", map("", tiles("name='rocks'", outlineTint("teal"), (column, row) -> 0)));

        assertThat(game.failure("level bad.tmx"))
                .contains("bad.tmx", "layer \"rocks\"", "outlineTint", "must be a colour");
    }

    @Test
    void tilesAnimateByTheWorldsTick() {
        open("", tiles("", "", (column, row) -> column + row == 0 ? 4 : 0));
        List<Integer> shown = new ArrayList<>();
        for (int step = 0; step < 4; step++) {
            shown.add(backdrop().get(1).picture().x());
            game.run("wait 3");
        }

        assertThat(shown).containsExactly(0, 0, 16, 0);
    }

    @Test
    void parallaxIsMeasuredFromThePicturesCentreToTheMapsOrigin() {
        String far = tiles("parallaxx='0.5' offsetx='3'", "", (column, row) -> column == 30 && row == 0 ? 11 : 0);

        open("parallaxoriginx='200'", far + player(800, 50));

        assertThat(backdrop())
                .singleElement()
                .extracting(mark -> mark.box().left())
                .isEqualTo(30 * 16 + 3 + 0.5 * (800 - 200));
    }

    @Test
    void aRepeatingImageCoversTheViewAndNoMore() {
        open(
                "backgroundcolor='#000000'",
                "<imagelayer offsetx='5000' offsety='7' repeatx='1'><image source='tall.png'/></imagelayer>"
                        + player(808, 50));

        RecordingCanvas canvas = studio.draw();

        List<Box> copies =
                backdrop(canvas).stream().map(RecordingCanvas.Mark::box).toList();
        assertThat(copies).allMatch(box -> box.top() == 7 && (5000 - box.left()) % 64 == 0);
        assertThat(copies.get(0).contains(canvas.cameraLeft() + 0.5, 10)).isTrue();
        assertThat(copies.get(copies.size() - 1).contains(canvas.cameraLeft() + Studio.WIDTH - 0.5, 10))
                .isTrue();
    }

    @Test
    void aTileObjectIsStretchedFlippedAndTurnedAroundItsAnchor() {
        open("backgroundcolor='#000000'", """
                <objectgroup offsetx="10">
                  <object id="1" gid="2147483659" x="40" y="90" width="48" height="20" rotation="30" opacity="0.6"/>
                  <object id="2" gid="11" x="40" y="90" visible="0"/>
                  <object id="3" gid="11" x="1400" y="90"/>
                </objectgroup>""");

        assertThat(backdrop()).singleElement().satisfies(mark -> {
            assertThat(mark.box()).isEqualTo(new Box(50, 70, 48, 20));
            assertThat(mark.style())
                    .extracting("flippedLeftRight", "degrees", "pivotX", "pivotY", "tint")
                    .containsExactly(true, 30.0, 50.0, 90.0, 0x99FFFFFF);
        });
    }

    @Test
    void aTileObjectGivesWayToItsSpriteFollowsItsBodyAndGoesWithItsEntity() {
        studio.open(new TestLevel(1, 1));
        open("backgroundcolor='#000000'", """
                <objectgroup>
                  <object id="1" gid="11" x="10" y="50" type="nobodyKnows"/>
                  <object id="2" gid="11" x="30" y="50" type="solid"/>
                  <object id="3" gid="11" x="50" y="50" type="puppet"/>
                  <object id="4" gid="11" x="70" y="50" type="crate" name="crate"/>
                </objectgroup>""");
        assertThat(backdrop()).extracting(mark -> mark.box().left()).containsExactly(10.0, 30.0, 70.0);

        game.run("set crate.vx 5", "wait 2");
        assertThat(backdrop()).extracting(mark -> mark.box().left()).containsExactly(10.0, 30.0, 80.0);

        game.run("kill crate", "wait 1");
        assertThat(backdrop()).extracting(mark -> mark.box().left()).containsExactly(10.0, 30.0);
    }

    @Test
    void textIsWrappedAndAlignedInItsBox() {
        open("backgroundcolor='#000000'", """
                <objectgroup><object id="1" x="100" y="20" width="60" height="40">
                  <text wrap="1" halign="right" valign="bottom" color="#ff0000">Mind the gap</text>
                </object></objectgroup>""");

        assertThat(backdrop())
                .extracting(
                        RecordingCanvas.Mark::words,
                        RecordingCanvas.Mark::box,
                        mark -> mark.style().tint())
                .containsExactly(
                        tuple("Mind the", new Box(112, 40, 48, 10), 0xFFFF0000),
                        tuple("gap", new Box(142, 50, 18, 10), 0xFFFF0000));
    }

    @Test
    void groundIsDrawnExactlyWhereTheTerrainIsSolid() {
        studio.open(new TestLevel(40, 20)
                .solid(10, 150, 200, 30)
                .polygon("solid", 60, 150, 140, 70, 150, 110, 190, 90, 190, 150)
                .ellipse("solid", 215, 95, 71, 54)
                .polyline("solid", 10, 10, 90, 40, 150, 10));
        List<RecordingCanvas.Mark> ground = ground();

        List<String> drawn = IntStream.range(0, 190)
                .mapToObj(y -> IntStream.range(0, 300)
                        .mapToObj(x -> pixel(ground, x, y) == 0 ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();

        assertThat(drawn)
                .isEqualTo(game.run("terrain 300 190").lines().toList())
                .anyMatch(row -> row.contains("#"));
    }

    @Test
    void turfLiesOnOpenEdgesOnlyAndOneWayGroundIsSeeThrough() {
        game.level(new TestLevel(40, 20)
                .solid(0, 120, 64, 64)
                .solid(32, 72, 32, 48)
                .solid(128, 120, 64, 64)
                .with("oneWay", true));
        List<RecordingCanvas.Mark> ground = ground();

        assertThat(pixel(ground, 8, 122)).isEqualTo(pixel(ground, 40, 74)).isEqualTo(pixel(ground, 136, 122));
        assertThat(pixel(ground, 40, 122)).isEqualTo(pixel(ground, 40, 154)).isNotEqualTo(pixel(ground, 8, 122));
        assertThat(pixel(ground, 8, 154) >>> 24).isEqualTo(255);
        assertThat(pixel(ground, 136, 154) >>> 24).isBetween(1, 128);
    }

    @Test
    void aLevelWithTilesGetsNeitherGroundNorSky() {
        String solid = "<objectgroup><object id='1' type='solid' x='0' y='50' width='99' height='20'/></objectgroup>";

        open("", tiles("", "", (column, row) -> 0) + solid);
        assertThat(ground()).isNotEmpty();
        assertThat(studio.draw().inWorld(Layers.BACKDROP)).isNotEmpty();

        open("", one("") + solid);
        assertThat(studio.draw().marks()).hasSize(1);
    }

    private void open(String attributes, String layers) {
        game.write("map.tmx", map(attributes, layers));
        game.run("level map.tmx");
    }

    private static String map(String attributes, String layers) {
        return "<map orientation='orthogonal' width='100' height='100' tilewidth='16' tileheight='16' " + attributes
                + ">" + TILESETS + layers + "</map>";
    }

    private static String tiles(String attributes, String properties, IntBinaryOperator gidAt) {
        String cells = IntStream.range(0, 100 * 100)
                .mapToObj(cell -> String.valueOf(gidAt.applyAsInt(cell % 100, cell / 100)))
                .collect(Collectors.joining(","));
        return "<layer width='100' height='100' %s>%s<data encoding='csv'>%s</data></layer>"
                .formatted(attributes, properties, cells);
    }

    /** A layer with a single tile, in its top left cell. */
    private static String one(String attributes) {
        return tiles(attributes, "", (column, row) -> column + row == 0 ? 11 : 0);
    }

    private static String player(int x, int y) {
        return "<objectgroup><object id='99' type='Player' x='%d' y='%d'><point/></object></objectgroup>"
                .formatted(x, y);
    }

    private static String outlineTint(String value) {
        return "<properties><property name='outlineTint' value='" + value + "'/></properties>";
    }

    private List<RecordingCanvas.Mark> backdrop() {
        return backdrop(studio.draw());
    }

    private static List<RecordingCanvas.Mark> backdrop(RecordingCanvas canvas) {
        return canvas.inWorld(Layers.BACKDROP + 1, GroundPainter.ORDER - 1);
    }

    private List<RecordingCanvas.Mark> ground() {
        return studio.draw().inWorld(GroundPainter.ORDER);
    }

    private static int pixel(List<RecordingCanvas.Mark> patches, int x, int y) {
        return patches.stream().mapToInt(patch -> patch.pixel(x, y)).reduce(0, (first, second) -> first | second);
    }
}
