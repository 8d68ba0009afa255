package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Properties.Colour;
import dev.hotcart.api.level.Properties.Reference;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Shape.Form;
import dev.hotcart.api.level.Tile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledMapTest {
    private Folder folder;
    private TiledMap cove;

    @BeforeEach
    void readCove(@TempDir Path root) {
        folder = new Folder(root).withCove();
        cove = folder.read("cove.tmx");
    }

    @Test
    void xmlAndJsonGiveTheSameLevel() {
        assertThat(Transcript.of(folder.read("cove.tmj"))).isEqualTo(Transcript.of(cove));
    }

    @Test
    void theContentChoosesTheParserNotTheName() {
        folder.write("misnamed.tmx", folder.text("cove.tmj"));
        assertThat(Transcript.of(folder.read("misnamed.tmx"))).isEqualTo(Transcript.of(cove));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void byteOrderMarksAndWindowsLineEndsChangeNothing(String encoding) {
        for (String name : Folder.COVE) {
            String text = folder.text(name).replace("\n", "\r\n").replace("UTF-8", encoding.replaceAll("[LB]E", ""));
            folder.write(name, ("\ufeff" + text).getBytes(Charset.forName(encoding)));
        }
        assertThat(Transcript.of(folder.read("cove.tmx"))).isEqualTo(Transcript.of(cove));
        assertThat(Transcript.of(folder.read("cove.tmj"))).isEqualTo(Transcript.of(cove));
    }

    @Test
    void theHeaderIsRead() {
        assertThat(cove.summary()).isEqualTo(new TiledMap.Summary(3, 2, 8, 8, 1, 5, 8, 11));
        assertThat(cove.bounds()).isEqualTo(new Box(0, 0, 24, 16));
        assertThat(cove.background()).isEqualTo(0xff102030);
        assertThat(List.of(cove.parallaxOriginX(), cove.parallaxOriginY())).containsExactly(12.0, 8.0);
        assertThat(cove.paintsFromRight() && cove.paintsFromBottom()).isTrue();
        assertThat(cove.warnings()).isEmpty();
    }

    @Test
    void propertiesKeepTheirTypes() {
        Properties expected = new Properties(Map.ofEntries(
                Map.entry("title", "Café cove"),
                Map.entry("story", "first\n second "),
                Map.entry("lives", 3L),
                Map.entry("gravity", 2.0),
                Map.entry("dark", true),
                Map.entry("fog", new Colour(0x80ff0000)),
                Map.entry("unset", ""),
                Map.entry("next", "../next level.tmx"),
                Map.entry("start", new Reference(7)),
                Map.entry("tide", new Properties(Map.of("height", 4L, "foam", new Colour(0xffffffff)))),
                Map.entry("waves", List.of(1L, List.of("two")))));
        assertThat(cove.properties()).isEqualTo(expected);
    }

    @Test
    void aGroupPassesItsEffectsToItsLayers() {
        Layer sand = cove.layers().get(1);
        assertThat(sand.type()).isEqualTo("solid");
        assertThat(sand.visible()).isFalse();
        assertThat(sand.offsetX()).isEqualTo(3.5);
        assertThat(sand.parallaxX()).isEqualTo(0.25);
        assertThat(sand.tint()).isEqualTo(0x40808000);
        assertThat(sand.properties().find("depth")).isEqualTo(1L);
    }

    @Test
    void aColourKeyClearsPixelsOnlyWhereItIsSet() {
        Layer.Picture sky = (Layer.Picture) cove.layers().get(0);
        assertThat(sky.blend()).isEqualTo(Blend.SCREEN);
        assertThat(List.of(sky.repeatX(), sky.repeatY())).containsExactly(true, false);
        assertThat(sky.picture().image().pixels()).startsWith(0xff000000, 0, 0xff000002);
        assertThat(Folder.tiles(cove).tile(0, 0).picture(0).image().pixel(1, 0)).isEqualTo(0xff000001);
    }

    @Test
    void anAnimationLoopsThroughFramesOfTheirOwnLengths() {
        Tile wave = Folder.tiles(cove).tile(0, 1);
        assertThat(Stream.of(0, 99, 100, 149, 150, -1)
                        .map(millis -> wave.picture(millis).x()))
                .containsExactly(0, 0, 8, 8, 0, 8);
    }

    @Test
    void everyShapeLandsInLevelPixels() {
        assertThat(cove.objects().stream().map(object -> Map.entry(object.form(), object.bounds())))
                .containsExactly(
                        Map.entry(Form.RECTANGLE, new Box(108, 20, 2, 4)),
                        Map.entry(Form.ELLIPSE, new Box(100, 10, 8, 4)),
                        Map.entry(Form.CAPSULE, new Box(100, 30, 12, 4)),
                        Map.entry(Form.POLYGON, new Box(106, 2.5, 3, 3.5)),
                        Map.entry(Form.POLYLINE, new Box(105, 6, 3, 4)),
                        Map.entry(Form.TEXT, new Box(100, 40, 30, 10)),
                        Map.entry(Form.POINT, new Box(103, 0, 0, 0)),
                        Map.entry(Form.TILE, new Box(116, 26, 16, 24)));
        assertThat(cove.objects().get(0).box()).isEqualTo(new Box(110, 20, 4, 2));
        assertThat(cove.objects().get(0).describe()).isEqualTo("object 1 \"wall\" at (110, 20)");
        assertThat(cove.objects().get(1).type()).isEqualTo("pool");
        assertThat(cove.objects().get(5).text())
                .isEqualTo(new MapObject.Text("Fish & chips", 16, 0xff00ff00, true, 0.5, 1));
    }

    @ParameterizedTest
    @CsvSource({"12, 4", "4, 12", "4, 4"})
    void aCapsuleEnclosesTwoHalfCirclesAndWhatLiesBetween(int width, int height) {
        String object = "<object width='" + width + "' height='" + height + "'><capsule/></object>";
        Shape capsule = folder.map("<objectgroup>" + object + "</objectgroup>")
                .objects()
                .get(0);
        double area = 0;
        for (int i = 0; i < capsule.points(); i++) {
            int next = (i + 1) % capsule.points();
            area += (capsule.x(i) * capsule.y(next) - capsule.x(next) * capsule.y(i)) / 2;
        }
        assertThat(area).isCloseTo(4 * Math.PI + 4 * Math.abs(width - height), within(0.01));
    }

    @Test
    void objectsArePaintedFromTheTopUnlessTheLayerSaysByIndex() {
        assertThat(((Layer.Things) cove.layers().get(2)).objects())
                .extracting(MapObject::id)
                .containsExactly(7, 4, 5, 2, 1, 3, 6, 8);
        Level indexed = folder.map("<objectgroup draworder='index'><object y='2'/><object y='1'/></objectgroup>");
        assertThat(((Layer.Things) indexed.layers().get(0)).objects()).isEqualTo(indexed.objects());
    }

    @Test
    void anObjectInheritsFromItsTemplateThenItsTileThenItsClass() {
        MapObject crate = cove.objects().get(7);
        assertThat(List.of(crate.name(), crate.type())).containsExactly("crate", "box");
        assertThat(crate.properties())
                .isEqualTo(new Properties(
                        Map.of("weight", 9L, "contents", "shell", "sound", "sets/knock.wav", "floats", true)));
        assertThat(crate.tile().properties().find("friction")).isEqualTo(0.5);
        assertThat(crate.collision()).extracting(Shape::bounds).containsExactly(new Box(116, 26, 4, 12));
    }

    @Test
    void anInstanceOverridesItsTemplateWithAZeroAngleButNotAZeroSize() {
        folder.write("t.tx", "<template><object name='a' gid='0' width='4' height='2' rotation='45'/></template>");
        List<MapObject> objects = folder.map(Folder.SHEET + """
                <objectgroup>
                 <object template='t.tx' name='' width='0' rotation='0'/>
                 <object template='t.tx' gid='2147483650'/>
                </objectgroup>""").objects();
        assertThat(objects.get(0).name()).isEqualTo("a");
        assertThat(objects.get(0).bounds()).isEqualTo(new Box(0, 0, 4, 2));
        assertThat(objects.get(1).rotation()).isEqualTo(45);
        assertThat(objects.get(1).tile().flippedLeftRight()).isTrue();
    }

    @Test
    void aProjectAboveTheMapTypesTheMembersThatJsonLeavesBare() {
        folder.write("cove.tiled-project", """
                {"propertyTypes": [{"type": "class", "name": "Door", "members": [
                  {"name": "to", "type": "object", "value": 0},
                  {"name": "creak", "type": "file", "value": "sounds/creak.wav"},
                  {"name": "again", "type": "class", "propertyType": "Door", "value": {}}]}]}""");
        folder.write("levels/one/map.tmj", """
                {"tilewidth": 8, "tileheight": 8, "layers": [], "properties": [
                  {"name": "exit", "type": "class", "propertytype": "Door", "value": {"to": 4}}]}""");
        Properties exit =
                (Properties) folder.read("levels/one/map.tmj").properties().find("exit");
        assertThat(exit.find("to")).isEqualTo(new Reference(4));
        assertThat(exit.find("creak")).isEqualTo("../../sounds/creak.wav");
    }

    @Test
    void filesFromBeforeVersionOneAreRead() {
        folder.write("old.json", """
                {"version": 1, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
                 "properties": {"lives": "3", "title": "Old"}, "propertytypes": {"lives": "int"},
                 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sets/sheet.png",
                   "tiles": {"1": {"type": "box"}}, "tileproperties": {"1": {"hot": true}}}],
                 "layers": [{"type": "tilelayer", "data": ["2"], "properties": []},
                            {"type": "imagelayer", "x": 5, "y": 6, "image": ""}]}""");
        TiledMap old = folder.read("old.json");
        assertThat(old.properties()).isEqualTo(new Properties(Map.of("lives", 3L, "title", "Old")));
        assertThat(Folder.tiles(old).tile(0, 0).type()).isEqualTo("box");
        assertThat(Folder.tiles(old).tile(0, 0).properties().find("hot")).isEqualTo(true);
        assertThat(old.layers().get(1).offsetY()).isEqualTo(6);
    }

    @Test
    void theFingerprintFollowsContentNotPlace(@TempDir Path elsewhere) {
        assertThat(new Folder(elsewhere).withCove().read("cove.tmx").fingerprint())
                .isEqualTo(cove.fingerprint());
        folder.picture("sets/sheet.png", 16, 17);
        assertThat(folder.read("cove.tmx").fingerprint()).isNotEqualTo(cove.fingerprint());
    }

    @Test
    void everyFileReadIsASource() {
        assertThat(cove.sources())
                .containsExactlyElementsOf(Stream.of(
                                "cove.tmx",
                                "cove.tiled-project",
                                "sets/ground.tsj",
                                "sets/sheet.png",
                                "templates/crate.tj")
                        .map(folder::file)
                        .toList());
    }

    @Test
    void theEmptyLevelAndALoosePointNeedNoFile() {
        assertThat(TiledMap.empty().layers()).isEmpty();
        assertThat(TiledMap.empty().bounds()).isEqualTo(new Box(0, 0, 0, 0));
        MapObject point = TiledMap.point("shell", 3, 4, Properties.NONE);
        assertThat(point.index()).isEqualTo(-1);
        assertThat(point.bounds()).isEqualTo(new Box(3, 4, 0, 0));
    }
}
