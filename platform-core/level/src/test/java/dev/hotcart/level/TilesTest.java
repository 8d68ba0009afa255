package dev.hotcart.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Tile;
import io.airlift.compress.zstd.ZstdCompressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilesTest {
    private Folder folder;

    @BeforeEach
    void open(@TempDir Path root) {
        folder = new Folder(root);
    }

    static String packed(String compression, int... gids) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (compression.equals("zstd")) {
            ZstdCompressor zstd = new ZstdCompressor();
            byte[] out = new byte[zstd.maxCompressedLength(cells.capacity())];
            bytes.write(out, 0, zstd.compress(cells.array(), 0, cells.capacity(), out, 0, out.length));
        } else {
            try (OutputStream out = compression.isEmpty()
                    ? bytes
                    : compression.equals("gzip") ? new GZIPOutputStream(bytes) : new DeflaterOutputStream(bytes)) {
                out.write(cells.array());
            }
        }
        return "<layer name='sand'><data encoding='base64' compression='" + compression + "'>\n "
                + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\n</data></layer>";
    }

    @Test
    void everyEncodingGivesTheSameCells() throws IOException {
        String expected = Transcript.of(folder.map(Folder.SHEET + Folder.csv("1,0,\n2147483650, 4")));
        List<String> layers = new ArrayList<>(
                List.of(
                        Folder.csv("1,0,-2147483646,4,"),
                        "<layer name='sand'><data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='4'/></data></layer>"));
        for (String compression : List.of("", "zlib", "gzip", "zstd")) {
            layers.add(packed(compression, 1, 0, 0x80000002, 4));
        }
        for (String layer : layers) {
            assertThat(Transcript.of(folder.map(Folder.SHEET + layer)))
                    .as(layer)
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void dataLargerThanItsLayerIsRefused(String compression) throws IOException {
        String layer = packed(compression, new int[100_000]);
        assertThat(folder.refusal(() -> folder.map(layer)))
                .startsWith("map.tmx:2: layer \"sand\"")
                .contains("more");
    }

    @Test
    void cellsThatHoldTheSameShareOneTileWhateverTheHexagonalBit() {
        Layer.Tiles layer = Folder.tiles(folder.map(Folder.SHEET + Folder.csv("1,268435457,268435456,2147483649")));
        assertThat(layer.tile(1, 0)).isSameAs(layer.tile(0, 0)).isNotSameAs(layer.tile(1, 1));
        assertThat(layer.tile(0, 1)).isNull();
        assertThat(layer.tile(-1, 0)).isNull();
        assertThat(layer.tile(Integer.MAX_VALUE, Integer.MIN_VALUE)).isNull();
    }

    @Test
    void chunksFarApartTakeNoRoomBetweenThem() {
        TiledMap map = folder.map("infinite='1'", Folder.SHEET + """
                <layer><data encoding='csv'>
                 <chunk x='-90000001' y='-90000000' width='2' height='1'>1,2</chunk>
                 <chunk x='90000000' y='90000000' width='1' height='2'>0,3</chunk>
                </data></layer>
                <layer><data encoding='csv'/></layer>""");
        Layer.Tiles layer = Folder.tiles(map);
        assertThat(Transcript.region(layer.tile(-90000000, -90000000).picture(0)))
                .isEqualTo("8,0 8x8");
        assertThat(Transcript.region(layer.tile(90000000, 90000001).picture(0))).isEqualTo("0,8 8x8");
        assertThat(layer.tile(0, 0)).isNull();
        assertThat(map.bounds()).isEqualTo(new Box(-720000008, -720000000, 1440000016, 1440000016));
    }

    @Test
    void aJsonChunkIsNotMovedByItsLayersStart() {
        folder.picture("sheet.png", 8, 8);
        folder.write("map.tmj", """
                {"infinite": true, "tilewidth": 8, "tileheight": 8,
                 "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}],
                 "layers": [{"type": "tilelayer", "startx": -16, "chunks": [
                   {"x": -16, "y": 0, "width": 1, "height": 1, "data": [1]}]}]}""");
        assertThat(Folder.tiles(folder.read("map.tmj")).tile(-16, 0)).isNotNull();
    }

    @Test
    void everyCellOfAMillionIsFoundAgain() throws IOException {
        int[] gids = new Random(1).ints(1_000_000, 0, 5).toArray();
        String large = packed("", gids).replace("<layer ", "<layer width='1000' height='1000' ");
        Layer.Tiles layer = Folder.tiles(folder.map(Folder.SHEET + large));
        int[] found = new int[gids.length];
        Arrays.setAll(found, cell -> {
            Tile tile = layer.tile(cell % 1000, cell / 1000);
            return tile == null
                    ? 0
                    : 1 + tile.picture(0).x() / 8 + tile.picture(0).y() / 4;
        });
        assertThat(Arrays.mismatch(found, gids)).isEqualTo(-1);
    }

    @Test
    void aSheetIsCountedFromItsRealImage() {
        folder.picture("spaced.png", 13, 14);
        Level level = folder.map("""
                <tileset firstgid='1' tilewidth='5' tileheight='3' margin='1' spacing='2' columns='9'>
                 <image source='spaced.png' width='99'/></tileset>""" + Folder.csv("6,0,0,0"));
        assertThat(Transcript.region(Folder.tiles(level).tile(0, 0).picture(0))).isEqualTo("8,11 5x3");
    }

    @Test
    void aCollectionHasGapsCropsAndEmbeddedImages() {
        String embedded = Base64.getEncoder()
                .encodeToString(folder.picture("unused.png", 3, 20).bytes());
        TiledMap map = folder.map("""
                <tileset firstgid='1' name='props' columns='0'>
                 <tile id='40' x='2' y='3' width='4' height='5'><image source='sheet.png'/></tile>
                 <tile id='2'><image format='png'><data encoding='base64'>%s</data></image></tile>
                 <tile id='3'><image format='png'><data encoding='base64'/></image></tile>
                </tileset>""".formatted(embedded) + Folder.csv("41,3,4,9"));
        Layer.Tiles layer = Folder.tiles(map);
        assertThat(Transcript.region(layer.tile(0, 0).picture(0))).isEqualTo("2,3 4x5");
        assertThat(layer.tile(1, 0).box()).isEqualTo(new Box(0, -12, 3, 20));
        assertThat(layer.tile(0, 1).picture(0)).isNull();
        assertThat(layer.tile(1, 1).picture(0)).isNull();
        assertThat(layer.reach()).isEqualTo(new Box(0, -12, 8, 20));
        assertThat(map.warnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("map.tmx:5: tile 3: an embedded image is empty"),
                        second -> assertThat(second).contains("gid 9 is not in the tileset \"props\""));
    }

    /** An 8 x 16 tile whose shape is the rectangle from (1, 2) to (3, 6). */
    private static String tall(String attributes, String children) {
        return "<tileset firstgid='1' tilewidth='8' tileheight='16' " + attributes + ">" + children
                + "<image source='sheet.png'/><tile id='0'><objectgroup>"
                + "<object x='1' y='2' width='2' height='4'/></objectgroup></tile></tileset>";
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, -6, 2, 4",
        "8, 5, -6, 2, 4",
        "4, 1, 2, 2, 4",
        "12, 5, 2, 2, 4",
        "2, 2, 1, 4, 2",
        "10, 10, 1, 4, 2",
        "6, 2, 5, 4, 2",
        "14, 10, 5, 4, 2"
    })
    void collisionFollowsFlipsAndTheTilesetsOffset(long flips, int left, int top, int width, int height) {
        String cells = Folder.csv(((flips << 28) + 1) + ",0,0,0");
        Tile tile = Folder.tiles(folder.map(tall("", "<tileoffset x='100' y='200'/>") + cells))
                .tile(0, 0);
        assertThat(tile.box()).isEqualTo(tile.transposed() ? new Box(100, 200, 16, 8) : new Box(100, 192, 8, 16));
        assertThat(tile.collision().get(0).bounds()).isEqualTo(new Box(100 + left, 200 + top, width, height));
    }

    @Test
    void aTileCanBeScaledToItsCellWithOrWithoutItsProportions() {
        String grid = "tilerendersize='grid'";
        Tile stretched =
                Folder.tiles(folder.map(tall(grid, "") + Folder.csv("1,0,0,0"))).tile(0, 0);
        assertThat(stretched.collision().get(0).bounds()).isEqualTo(new Box(1, 1, 2, 2));
        String fit = tall(grid + " fillmode='preserve-aspect-fit'", "");
        assertThat(Folder.tiles(folder.map(fit + Folder.csv("1,0,0,0")))
                        .tile(0, 0)
                        .box())
                .isEqualTo(new Box(2, 0, 4, 8));
    }

    @Test
    void aTileObjectTurnsAroundTheAnchorThatItsTilesetChooses() {
        String objects = "<objectgroup><object gid='2147483649' x='50' y='60' rotation='90'/></objectgroup>";
        MapObject object = folder.map(tall("objectalignment='bottom'", "") + objects)
                .objects()
                .get(0);
        assertThat(object.box()).isEqualTo(new Box(46, 44, 8, 16));
        assertThat(object.bounds()).isEqualTo(new Box(50, 56, 16, 8));
        assertThat(object.collision().get(0).bounds()).isEqualTo(new Box(60, 61, 4, 2));
    }

    private Tile outlined(String property) {
        String tileset = Folder.SHEET.replace("<image", "<properties><property " + property + "/></properties><image");
        return Folder.tiles(folder.map(tileset + Folder.csv("2,0,0,0"))).tile(0, 0);
    }

    @Test
    void outlinesComeFromASecondImageOrTheLowerHalf() {
        folder.picture("edges.png", 16, 16);
        Tile beside = outlined("name='Outline' type='file' value='edges.png'");
        assertThat(Transcript.region(beside.outline(0))).isEqualTo("8,0 8x8");
        assertThat(beside.outline(0).image()).isNotSameAs(beside.picture(0).image());
        assertThat(Transcript.region(
                        outlined("name='outlines' type='bool' value='true'").outline(0)))
                .isEqualTo("8,8 8x8");
        assertThat(outlined("name='outline' value='black'").outline(0)).isNull();
    }

    @Test
    void anOutlineImageOfAnotherSizeIsRefused() {
        folder.picture("edges.png", 8, 16);
        assertThat(folder.refusal(() -> outlined("name='outline' type='file' value='edges.png'")))
                .isEqualTo(
                        "map.tmx:2: tileset \"ground\": the outline image is 8 x 16, but must be 16 x 16 like the tileset's");
    }
}
