package dev.hotcart.cli.play;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import java.util.ArrayList;
import java.util.List;

/** Text over the game in the built-in font, so that it shows with no UI bundle. */
public final class Panel {
    static final int WHITE = 0xFFFFFFFF;

    static final int NEWS = 0xFFB0ECE4;
    static final int WARNING = 0xFFFFD866;
    static final int ERROR = 0xFFFF8080;

    private static final int LAYER = 1_000_000;
    private static final int BACKING = 0xD0181425;
    private static final int MARGIN = 3;

    private Panel() {}

    /** One short line in the top right corner. */
    static void top(Canvas canvas, String text) {
        int width = text.length() * Pen.CHARACTER_WIDTH + 2 * MARGIN;
        canvas.screen(LAYER).tint(BACKING).rectangle(canvas.width() - width, 0, width, Pen.LINE_HEIGHT + MARGIN);
        canvas.screen(LAYER).text(text, canvas.width() - width + MARGIN, MARGIN - 1);
    }

    /** Paragraphs across the picture, ending some way above its bottom. Returns the height that they took. */
    static int bottom(Canvas canvas, List<String> paragraphs, int above, int colour) {
        List<String> lines = wrap(canvas, paragraphs);
        int height = lines.size() * Pen.LINE_HEIGHT + MARGIN;
        int top = canvas.height() - above - height;
        canvas.screen(LAYER).tint(BACKING).rectangle(0, top, canvas.width(), height);
        canvas.screen(LAYER).tint(colour).text(String.join("\n", lines), MARGIN, top + MARGIN - 1);
        return height;
    }

    /** Paragraphs across the top of the picture. */
    public static void banner(Canvas canvas, List<String> paragraphs, int colour) {
        int height = wrap(canvas, paragraphs).size() * Pen.LINE_HEIGHT + MARGIN;
        bottom(canvas, paragraphs, canvas.height() - height, colour);
    }

    private static List<String> wrap(Canvas canvas, List<String> paragraphs) {
        int columns = Math.max(1, (canvas.width() - 2 * MARGIN) / Pen.CHARACTER_WIDTH);
        return paragraphs.stream()
                .flatMap(paragraph -> wrap(paragraph, columns).stream())
                .toList();
    }

    private static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (rest.length() > columns) {
            int space = rest.lastIndexOf(' ', columns);
            int end = space > 0 ? space : columns;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return lines;
    }
}
