package dev.hotcart.fonts;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.ui.api.font.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A font's picture: equal cells of fills in the upper half, and their outlines in the same order in the lower half. The
 * top left cell holds the guides.
 */
final class Grid {
    /** Magenta counts for kerning and is not drawn. */
    static final int MARKER = 0xFFFF00FF;

    private final String file;
    private final Image source;

    private final List<Token> tokens;
    private final int columns;
    private final int cells;
    private final int cellWidth;
    private final int cellHeight;

    /** Cuts a picture up for these glyphs, which follow the guides in reading order. */
    Grid(String file, Image source, int columns, List<Token> tokens) {
        int rows = tokens.size() / columns + 1;
        if (source.width() % columns != 0 || source.height() % (2 * rows) != 0) {
            throw new Problem(("%s: %d x %d pixels do not divide into %d columns and %d rows of equal cells"
                            + " (%d of fills above %d of outlines); change the picture's size")
                    .formatted(file, source.width(), source.height(), columns, 2 * rows, rows, rows));
        }
        this.file = file;
        this.source = source;
        this.tokens = tokens;
        this.columns = columns;
        this.cells = columns * rows;
        this.cellWidth = source.width() / columns;
        this.cellHeight = source.height() / (2 * rows);
    }

    int cellWidth() {
        return cellWidth;
    }

    int cellHeight() {
        return cellHeight;
    }

    Ruling ruling() {
        int[] lines = IntStream.range(0, cellHeight).filter(y -> !isEmpty(0, y)).toArray();
        if (lines.length != 3) {
            String fix = lines.length == cellHeight ? "make the background transparent" : "draw each one pixel thick";
            throw problem(0, "it must hold three lines, for top, mid and base, but has " + lines.length + "; " + fix);
        }
        return new Ruling(lines[0], lines[1], lines[2]);
    }

    /** The glyphs of the cells that are not empty, standing on this row of their cells. Ask this last, since it erases the markers. */
    Map<Token, Glyph> glyphs(int base, boolean tinted) {
        Map<Token, Glyph> glyphs = new HashMap<>();
        for (int cell = 1; cell < cells; cell++) {
            if (!isEmpty(cell)) {
                if (cell > tokens.size()) {
                    throw problem(cell, "it is drawn in but has no name; add it to the page's glyphs");
                }
                glyphs.put(tokens.get(cell - 1), glyph(cell, base, tinted));
            } else if (!isEmpty(cell + cells)) {
                throw problem(cell, "it is empty, but has an outline in the lower half; draw its fill or erase that");
            }
        }
        int[] pixels = source.pixels();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixels[i] == MARKER ? 0 : pixels[i];
        }
        return glyphs;
    }

    /** Refuses a grid in which one of the listed glyphs is not drawn. */
    void requireAll() {
        for (int cell = 1; cell <= tokens.size(); cell++) {
            if (isEmpty(cell)) {
                throw problem(cell, "it is empty; draw it, or take it out of the page's glyphs");
            }
        }
    }

    private Glyph glyph(int cell, int base, boolean tinted) {
        int[] left = new int[cellHeight];
        int[] right = new int[cellHeight];
        int margin = cellWidth;
        int end = 0;
        for (int y = 0; y < cellHeight; y++) {
            left[y] = firstInked(cell, y, 0, 1);
            right[y] = firstInked(cell, y, cellWidth - 1, -1);
            if (left[y] != Edges.NOWHERE) {
                margin = Math.min(margin, left[y]);
                end = Math.max(end, right[y] + 1);
            }
        }
        int width = end - margin;
        return new Glyph(
                new Stamp(region(cell), -margin, -base),
                isEmpty(cell + cells) ? null : new Stamp(region(cell + cells), -margin, -base),
                width,
                width + 1,
                new Edges(-base, shifted(left, margin), shifted(right, margin)),
                tinted);
    }

    private static int[] shifted(int[] edge, int margin) {
        int[] shifted = new int[edge.length];
        Arrays.setAll(shifted, y -> edge[y] == Edges.NOWHERE ? Edges.NOWHERE : edge[y] - margin);
        return shifted;
    }

    private Region region(int cell) {
        return new Region(source, cell % columns * cellWidth, cell / columns * cellHeight, cellWidth, cellHeight);
    }

    /** The first column of a cell's row that holds a fill or a marker, looking from one end. */
    private int firstInked(int cell, int y, int from, int step) {
        int left = cell % columns * cellWidth;
        int row = cell / columns * cellHeight + y;
        for (int x = from; x >= 0 && x < cellWidth; x += step) {
            if (source.pixel(left + x, row) >>> 24 != 0) {
                return x;
            }
        }
        return Edges.NOWHERE;
    }

    private boolean isEmpty(int cell, int y) {
        return firstInked(cell, y, 0, 1) == Edges.NOWHERE;
    }

    private boolean isEmpty(int cell) {
        int y = 0;
        while (y < cellHeight && isEmpty(cell, y)) {
            y++;
        }
        return y == cellHeight;
    }

    private Problem problem(int cell, String cause) {
        String owner = cell == 0 ? " (the top left one)" : "";
        if (cell > 0 && cell <= tokens.size()) {
            owner = " (" + describe(tokens.get(cell - 1)) + ")";
        }
        return new Problem("%s: the cell in row %d, column %d%s: %s"
                .formatted(file, cell / columns + 1, cell % columns + 1, owner, cause));
    }

    private static String describe(Token token) {
        if (token.equals(Face.MISSING)) {
            return "the mark of a missing glyph";
        }
        return token instanceof Token.Letter letter
                ? "\"" + Character.toString(letter.codePoint()) + "\""
                : token.markup();
    }
}
