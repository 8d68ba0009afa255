package dev.hotcart.level;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A designer's folder, for a test to fill and read. */
record Folder(Path root) {
    static final List<String> COVE = List.of(
            "cove.tmx",
            "cove.tmj",
            "cove.tiled-project",
            "sets/ground.tsx",
            "sets/ground.tsj",
            "templates/crate.tx",
            "templates/crate.tj");

    /** A tileset of four 8 x 8 tiles. {@link #map} writes its image. */
    static final String SHEET =
            "<tileset firstgid='1' name='ground' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>";

    FileAsset write(String name, byte[] content) {
        try {
            Files.createDirectories(root.resolve(name).getParent());
            return new FileAsset(Files.write(root.resolve(name), content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    FileAsset write(String name, String content) {
        return write(name, content.getBytes(StandardCharsets.UTF_8));
    }

    /** An opaque picture whose every pixel has its own position for a colour. */
    FileAsset picture(String name, int width, int height) {
        int[] pixels =
                IntStream.range(0, width * height).map(i -> 0xff000000 | i).toArray();
        return write(name, Images.png(new Image(width, height, pixels)));
    }

    FileAsset file(String name) {
        return new FileAsset(root.resolve(name));
    }

    String text(String name) {
        return new String(file(name).bytes(), StandardCharsets.UTF_8);
    }

    TiledMap read(String name) {
        return TiledMap.read(file(name));
    }

    /** Reads a map of 2 x 2 cells of 8 pixels. The content starts on its second line. */
    TiledMap map(String content) {
        return map("", content);
    }

    TiledMap map(String attributes, String content) {
        picture("sheet.png", 16, 16);
        String header = "<map width='2' height='2' tilewidth='8' tileheight='8' " + attributes + ">\n";
        return TiledMap.read(write("map.tmx", header + content + "</map>"));
    }

    /** Copies in the level that uses every feature, once in XML and once in JSON. */
    Folder withCove() {
        for (String name : COVE) {
            try (InputStream in = Folder.class.getResourceAsStream("/cove/" + name)) {
                write(name, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        picture("sets/sheet.png", 16, 16);
        return this;
    }

    /** The message that an action is refused with, less this folder's path. */
    String refusal(Runnable action) {
        Problem problem = assertThrows(Problem.class, action::run);
        return problem.getMessage().replace(new FileAsset(root).name() + "/", "");
    }

    static String csv(String cells) {
        return "<layer name='sand'><data encoding='csv'>" + cells + "</data></layer>";
    }

    static Layer.Tiles tiles(Level level) {
        return (Layer.Tiles) level.layers().stream()
                .filter(Layer.Tiles.class::isInstance)
                .findFirst()
                .orElseThrow();
    }
}
