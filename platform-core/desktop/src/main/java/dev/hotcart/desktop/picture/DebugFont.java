package dev.hotcart.desktop.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The built-in font, read from {@code font.txt} when it is first used. That file explains its own layout. */
final class DebugFont {
    private static final int GLYPH_WIDTH = Pen.CHARACTER_WIDTH - 1;
    private static final int GLYPH_HEIGHT = Pen.LINE_HEIGHT - 1;
    private static final int GLYPHS_PER_BLOCK = 16;
    private static final int FIRST = ' ';

    /** The glyph after the last printable character marks a missing one. */
    private static final int MISSING = '~' + 1;

    private static final Region[] GLYPHS = read();

    private DebugFont() {}

    static Region glyph(int character) {
        return GLYPHS[(character >= FIRST && character < MISSING ? character : MISSING) - FIRST];
    }

    private static Region[] read() {
        List<String> rows =
                text().lines().filter(line -> line.matches("[.#][.# ]*")).toList();
        int width = GLYPHS_PER_BLOCK * Pen.CHARACTER_WIDTH;
        int[] pixels = new int[width * rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
                pixels[y * width + x] = 0xFFFFFFFF;
            }
        }
        Image sheet = new Image(width, rows.size(), pixels);
        Region[] glyphs = new Region[MISSING - FIRST + 1];
        for (int i = 0; i < glyphs.length; i++) {
            int x = i % GLYPHS_PER_BLOCK * Pen.CHARACTER_WIDTH;
            glyphs[i] = new Region(sheet, x, i / GLYPHS_PER_BLOCK * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT);
        }
        return glyphs;
    }

    private static String text() {
        try (InputStream in = requireNonNull(DebugFont.class.getResourceAsStream("font.txt"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
