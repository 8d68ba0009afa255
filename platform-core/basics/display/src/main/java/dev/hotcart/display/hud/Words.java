package dev.hotcart.display.hud;

import dev.hotcart.api.host.Pen;
import java.util.ArrayList;
import java.util.List;

/** Measures and wraps text in the built-in font. */
public final class Words {
    private Words() {}

    public static int width(String line) {
        return line.codePointCount(0, line.length()) * Pen.CHARACTER_WIDTH;
    }

    /** Breaks text at its line ends, and at spaces where a line would be wider than some pixels. */
    public static List<String> wrap(String text, double pixels) {
        int columns = Math.max(1, (int) (pixels / Pen.CHARACTER_WIDTH));
        List<String> lines = new ArrayList<>();
        text.lines().forEach(paragraph -> wrap(paragraph, columns, lines));
        return lines;
    }

    private static void wrap(String paragraph, int columns, List<String> lines) {
        int start = 0;
        while (paragraph.length() - start > columns) {
            int space = paragraph.substring(start, start + columns + 1).lastIndexOf(' ');
            lines.add(paragraph.substring(start, start + (space > 0 ? space : columns)));
            start += space > 0 ? space + 1 : columns;
        }
        lines.add(paragraph.substring(start));
    }
}
