package dev.hotcart.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import javax.imageio.ImageIO;

/**
 * A small map that exercises one way of using Tiled.
 *
 * @param margin how far the map's most negative layer offset reaches; {@code tmxrasterizer} pads its picture by that
 * @param tolerance how far a colour channel may be from Tiled's, out of 255
 */
record TileFixture(String name, String xml, int margin, int tolerance) {
    static final int BACKGROUND = 0x204060;

    private static final String SQUARES = sheet(1, "squares", 16, 16, "", "");
    private static final String TALL = sheet(101, "tall", 24, 40, "", "");

    static List<TileFixture> all() {
        List<TileFixture> all = new ArrayList<>();
        all.add(exact("flips", map(16, 16, "", SQUARES + layer("", 1, 6, 0.9))));
        all.add(exact("oversized", map(16, 16, "", SQUARES + TALL + layer("", 1, 6, 1) + layer("", 101, 4, 0.2))));
        all.add(exact("undersized", map(20, 18, "", SQUARES + layer("", 1, 6, 0.9))));
        all.add(exact(
                "tile-offset",
                map(16, 16, "", sheet(1, "tall", 24, 40, "", "<tileoffset x='-5' y='7'/>") + layer("", 1, 4, 0.3))));
        all.add(exact(
                "margin-and-spacing",
                map(16, 16, "", sheet(1, "spaced", 16, 16, "margin='3' spacing='2'", "") + layer("", 1, 6, 1))));
        all.add(exact("odd-square", map(13, 13, "", sheet(1, "squares", 13, 13, "", "") + layer("", 1, 6, 1))));
        all.add(exact("odd-oblong", map(11, 7, "", sheet(1, "squares", 11, 7, "", "") + layer("", 1, 12, 0.8))));
        all.add(exact("collection", map(16, 16, "", collection() + layer("", 1, 3, 0.25))));
        all.add(exact("infinite", map(8, 8, "infinite='1'", sheet(1, "squares", 8, 8, "", "") + chunks())));
        all.add(new TileFixture("groups-and-offsets", map(16, 16, "", SQUARES + groups()), 9, 0));
        for (String order : List.of("right-down", "right-up", "left-down", "left-up")) {
            all.add(exact(order, map(16, 16, "renderorder='" + order + "'", TALL + layer("", 101, 4, 0.6))));
        }
        all.add(exact("image-layers", map(16, 16, "", pictures())));
        all.add(exact("tile-objects", map(16, 16, "", SQUARES + TALL + objects())));
        all.add(blended("opacity", 2, SQUARES + layer("", 1, 6, 0.7) + layer("opacity='0.45'", 2, 5, 0.7)));
        all.add(exact("tint", map(16, 16, "", SQUARES + layer("tintcolor='#ff9a41'", 1, 6, 0.9))));
        all.add(blended(
                "tinted-group",
                2,
                SQUARES + "<group opacity='0.8' tintcolor='#80c0ff'>"
                        + layer("opacity='0.7' tintcolor='#ffe070'", 1, 6, 0.9) + "</group>"));
        all.add(blended("translucent-pixels", 1, sheet(1, "glass", 16, 16, "", "") + layer("", 1, 6, 0.9)));
        return all;
    }

    /** Writes the images that the maps use: noise, so that no wrong flip or shift can pass for the right one. */
    static void writeImages(Path folder) throws IOException {
        writeNoise(folder, "squares", 48, 32, false);
        writeNoise(folder, "tall", 48, 80, false);
        writeNoise(folder, "spaced", 58, 40, false);
        writeNoise(folder, "post", 7, 29, false);
        writeNoise(folder, "plank", 34, 9, false);
        writeNoise(folder, "glass", 48, 32, true);
    }

    @Override
    public String toString() {
        return name;
    }

    private static TileFixture exact(String name, String xml) {
        return new TileFixture(name, xml, 0, 0);
    }

    /** Tiled rounds to eight bits after each step of premultiplied blending, and a graphics card once at the end. */
    private static TileFixture blended(String name, int tolerance, String content) {
        return new TileFixture(name, map(16, 16, "", content), 0, tolerance);
    }

    private static String map(int tileWidth, int tileHeight, String attributes, String content) {
        return """
                <map version='1.8' orientation='orthogonal' width='12' height='8' tilewidth='%d' tileheight='%d'
                     backgroundcolor='#%06x' %s>%s</map>
                """.formatted(tileWidth, tileHeight, BACKGROUND, attributes, content);
    }

    private static String sheet(int firstGid, String image, int width, int height, String attributes, String content) {
        return "<tileset firstgid='%d' name='%s' tilewidth='%d' tileheight='%d' %s>%s<image source='%s.png'/></tileset>"
                .formatted(firstGid, image, width, height, attributes, content, image);
    }

    private static String collection() {
        return """
                <tileset firstgid='1' name='things' tilewidth='48' tileheight='32' columns='0'>
                  <tile id='2'><image source='squares.png'/></tile>
                  <tile id='0'><image source='post.png'/></tile>
                  <tile id='1'><image source='plank.png'/></tile>
                </tileset>
                """;
    }

    private static String layer(String attributes, int firstGid, int tiles, double density) {
        String cells = cells(12 * 8, firstGid, tiles, density, attributes.hashCode());
        return "<layer width='12' height='8' %s><data encoding='csv'>%s</data></layer>".formatted(attributes, cells);
    }

    private static String chunks() {
        String chunk = "<chunk x='%d' y='%d' width='16' height='16'>%s</chunk>";
        return "<layer width='12' height='8'><data encoding='csv'>"
                + chunk.formatted(-16, -16, cells(256, 1, 24, 0.9, 1))
                + chunk.formatted(0, -16, cells(256, 1, 24, 0.5, 2))
                + chunk.formatted(0, 0, cells(256, 1, 24, 0.9, 3))
                + "</data></layer>";
    }

    private static String groups() {
        return layer("offsetx='-9' offsety='-9'", 1, 6, 0.8)
                + "<group offsetx='7' offsety='-2'>"
                + layer("offsetx='3' offsety='8'", 1, 6, 0.3)
                + "<group offsetx='-4' offsety='5'>" + layer("offsetx='1.25' offsety='0.75'", 1, 6, 0.3) + "</group>"
                + layer("visible='0'", 1, 6, 1)
                + "</group><group visible='0'>" + layer("", 1, 6, 1) + "</group>";
    }

    private static String pictures() {
        return """
                <imagelayer offsetx='21' offsety='13'><image source='tall.png'/></imagelayer>
                <imagelayer offsetx='11' offsety='50' repeatx='1'><image source='plank.png'/></imagelayer>
                <imagelayer offsetx='90' offsety='5' repeaty='1'><image source='post.png'/></imagelayer>
                """;
    }

    private static String objects() {
        return """
                <objectgroup>
                  <object id='1' gid='101' x='10' y='50'/>
                  <object id='2' gid='2' x='20' y='44' width='48' height='32'/>
                  <object id='3' gid='2147483750' x='80' y='60' width='24' height='40'/>
                  <object id='4' gid='1073741827' x='120' y='30' width='16' height='16'/>
                  <object id='5' gid='103' x='30' y='80' width='24' height='40' rotation='90'/>
                  <object id='6' gid='2147483752' x='170' y='70' width='24' height='40' rotation='180'/>
                </objectgroup>
                """;
    }

    /** Tiles strewn at random, which take the eight combinations of flips in turn. */
    private static String cells(int count, int firstGid, int tiles, double density, long seed) {
        Random random = new Random(seed);
        StringJoiner cells = new StringJoiner(",");
        long placed = 0;
        for (int i = 0; i < count; i++) {
            boolean filled = random.nextDouble() < density;
            cells.add(filled ? Long.toString((placed++ % 8 << 29) + firstGid + random.nextInt(tiles)) : "0");
        }
        return cells.toString();
    }

    private static void writeNoise(Path folder, String name, int width, int height, boolean translucent)
            throws IOException {
        Random random = new Random(name.hashCode());
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            int noise = random.nextInt();
            int solidOrHole = random.nextInt(8) == 0 ? 0 : noise | 0xFF000000;
            image.setRGB(i % width, i / width, translucent ? noise : solidOrHole);
        }
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
    }
}
