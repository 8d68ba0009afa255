package dev.hotcart.fonts;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;

/** A font picture with cells of 6 x 5 pixels, ruled at rows 0, 2 and 4. In a glyph's rows, # is ink and m the marker. */
final class TinyFont {
    private static final int WIDTH = 6;
    private static final int HEIGHT = 5;

    private final BufferedImage picture;
    private final int columns;
    private final int cells;

    TinyFont(int columns, int rows) {
        this.picture = new BufferedImage(columns * WIDTH, rows * HEIGHT * 2, BufferedImage.TYPE_INT_ARGB);
        this.columns = columns;
        this.cells = columns * rows;
        cell(0, "##### . ##### . #####");
    }

    static TinyFont ascii() {
        return new TinyFont(16, 6);
    }

    TinyFont fill(char character, String rows) {
        return cell(character - ' ', rows);
    }

    TinyFont outline(char character, String rows) {
        return cell(character - ' ' + cells, rows);
    }

    TinyFont cell(int index, String rows) {
        String[] lines = rows.split(" ", -1);
        for (int y = 0; y < lines.length; y++) {
            for (int x = 0; x < lines[y].length(); x++) {
                int colour = Map.of('#', 0xFFFFFFFF, 'm', 0xFFFF00FF).getOrDefault(lines[y].charAt(x), 0);
                picture.setRGB(index % columns * WIDTH + x, index / columns * HEIGHT + y, colour);
            }
        }
        return this;
    }

    void save(Path file) {
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
