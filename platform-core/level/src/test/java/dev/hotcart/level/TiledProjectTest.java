package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.level.TiledProject.KindType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledProjectTest {
    private static final List<Property<?>> VENT_PROPERTIES = List.of(
            Property.integer("period", 90),
            Property.integer("blocks", 0, 3, 4),
            Property.number("push", 1.5),
            Property.number("reach", Double.POSITIVE_INFINITY),
            Property.flag("helpful", true),
            Property.text("sign", "\"Hot\" <steam>"),
            Property.file("sound"),
            Property.colour("steam", 0x80ffffff),
            Property.object("switch"),
            Property.integers("delays"),
            Property.choice("mode", Mode.ONE_BY_ONE));
    private static final KindType VENT = new KindType("steam-vent", VENT_PROPERTIES, null);
    private static final KindType CRAB = new KindType("crab & co", List.of(), new Image(2, 3, new int[6]));

    private final List<String> kept = new ArrayList<>();
    private Folder folder;

    enum Mode {
        ALL,
        ONE_BY_ONE
    }

    @BeforeEach
    void open(@TempDir Path root) {
        folder = new Folder(root);
    }

    private void export(KindType... kinds) {
        TiledProject.update(folder.root().resolve("game.tiled-project"), List.of(kinds), kept::add)
                .forEach((file, content) -> {
                    try {
                        Files.createDirectories(file.getParent());
                        Files.write(file, content);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }

    private MapObject placed(int tileId) {
        return folder.map("<tileset firstgid='1' source='kinds/kinds.tsx'/><objectgroup><object gid='" + (tileId + 1)
                        + "' x='20' y='30'/></objectgroup>")
                .objects()
                .get(0);
    }

    @Test
    void anIconPlacedInALevelHasItsKindAndItsDefaults() throws IOException {
        export(VENT);
        MapObject vent = placed(0);
        assertThat(vent.type()).isEqualTo("steam-vent");
        assertThat(vent.bounds()).isEqualTo(new Box(12, 14, 16, 16));
        assertThat(vent.properties().names()).isEmpty();

        // With no note of what was exported, each default counts as the designer's, and is read.
        Files.delete(folder.root().resolve("kinds/exported.json"));
        vent = placed(0);
        assertThat(vent.properties().names()).hasSameSizeAs(VENT_PROPERTIES);
        for (Property<?> property : VENT_PROPERTIES) {
            assertThat((Object) property.from(vent.properties()))
                    .as(property.name())
                    .isEqualTo(property.initial());
        }
        assertThat(folder.text("game.tiled-project").replaceAll("\\s", ""))
                .contains(
                        "\"name\":\"steam-vent.mode\",\"type\":\"enum\",\"storageType\":\"string\",\"values\":[\"all\",\"one-by-one\"]")
                .contains("\"propertyType\":\"steam-vent.mode\"");
    }

    @Test
    void tileIdsOutliveKindsThatComeAndGo() {
        export(VENT);
        export(CRAB);
        export(new KindType("anchor", List.of(), null), VENT, CRAB);
        assertThat(Stream.of(0, 1, 2).map(id -> placed(id).type()))
                .containsExactly("steam-vent", "crab & co", "anchor");
        assertThat(placed(1).box().height()).isEqualTo(3);
    }

    @Test
    void allThatTheDesignerAddedIsKept() {
        folder.write("game.tiled-project", """
                {"commands": [{"name": "Café"}], "future": {"data": [1.50, null]}, "propertyTypes": [
                  {"id": 7, "name": "Weather", "type": "enum", "values": ["rain"]},
                  {"id": 3, "name": "steam-vent", "type": "class", "color": "#ff123456", "members": [
                    {"name": "note", "type": "string", "value": "mine"},
                    {"name": "period", "type": "int", "value": 1}]}]}""");
        export(VENT);
        assertThat(folder.text("game.tiled-project").replaceAll("\\s", ""))
                .contains("\"Café\"", "{\"data\":[1.50,null]}", "\"Weather\"", "#ff123456")
                .contains("\"id\":3,\"name\":\"steam-vent\"", "\"id\":8,\"name\":\"steam-vent.mode\"");
        assertThat(placed(0).properties().find("note")).isEqualTo("mine");
        assertThat(placed(0).properties().find("period")).isEqualTo(1L);
        assertThat(kept).singleElement().asString().contains("steam-vent.period stays \"1\"", "the kind's \"90\"");
    }

    @Test
    void anExportedDefaultFollowsItsKindEvenAfterTiledHasSavedTheProject() {
        Property<Double> reach = Property.number("reach", Double.POSITIVE_INFINITY);
        export(new KindType("fan", List.of(Property.number("push", 2.0), reach), null));
        String saved = folder.text("game.tiled-project")
                .replace("\"value\": 2.0", "\"value\": 2")
                .replace("\"value\": \"\"", "\"value\": 0");
        folder.write("game.tiled-project", saved);
        Property<Double> push = Property.number("push", 3.5);

        assertThat(push.from(placed(0).properties())).isEqualTo(3.5);
        assertThat(reach.from(placed(0).properties())).isInfinite();

        export(new KindType("fan", List.of(push, reach), null));
        assertThat(folder.text("game.tiled-project")).contains("3.5");
        assertThat(kept).isEmpty();
    }

    @Test
    void anIconFollowsItsKindUntilTheDesignerRepaintsOrReplacesIt() throws IOException {
        KindType taller = new KindType(CRAB.name(), List.of(), new Image(2, 5, new int[10]));
        export(CRAB);
        export(taller);
        assertThat(placed(0).box().height()).isEqualTo(5);

        Path icon = folder.root().resolve("kinds/0-crab_co.png");
        byte[] painted = Images.png(new Image(1, 7, new int[7]));
        Files.write(icon, painted);
        export(CRAB);
        export(CRAB);
        assertThat(icon).hasBinaryContent(painted);
        assertThat(kept).hasSize(2).allMatch(line -> line.contains("0-crab_co.png stays as it is"));

        Files.move(icon, icon.resolveSibling("mine.png"));
        folder.write("kinds/kinds.tsx", folder.text("kinds/kinds.tsx").replace("0-crab_co.png", "mine.png"));
        export(CRAB);
        assertThat(folder.text("kinds/kinds.tsx")).contains("mine.png");
    }

    @Test
    void exportingAgainTouchesNoFile() throws IOException {
        export(VENT, CRAB);
        FileTime longAgo = FileTime.fromMillis(0);
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder.root())) {
            files = all.filter(Files::isRegularFile).toList();
        }
        for (Path file : files) {
            Files.setLastModifiedTime(file, longAgo);
        }
        export(CRAB, VENT);
        assertThat(files)
                .hasSize(5)
                .allSatisfy(file -> assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo));
    }

    @Test
    void aMalformedProjectIsLeftAsItIs() {
        folder.write("game.tiled-project", "{\"folders\": [");
        assertThat(folder.refusal(() -> export(VENT))).startsWith("game.tiled-project:1: malformed JSON");
        assertThat(folder.text("game.tiled-project")).isEqualTo("{\"folders\": [");
        assertThat(folder.root().resolve("kinds")).doesNotExist();
    }
}
