package dev.hotcart.desktop;

import dev.hotcart.api.asset.Image;
import java.util.List;

/** Pictures as text, with a letter for each colour and a dot for black. */
final class Art {
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFF0000FF;
    static final int WHITE = 0xFFFFFFFF;
    static final int BLACK = 0xFF000000;

    private static final String LETTERS = ".RGBYCM#_";
    private static final List<Integer> COLOURS =
            List.of(BLACK, RED, GREEN, BLUE, RED | GREEN, GREEN | BLUE, RED | BLUE, WHITE, 0);

    private Art() {}

    static Image image(String... rows) {
        int[] pixels = String.join("", rows)
                .chars()
                .map(letter -> COLOURS.get(LETTERS.indexOf(letter)))
                .toArray();
        return new Image(rows[0].length(), rows.length, pixels);
    }

    /** The rows of an image, without the black at their ends or below the last. */
    static List<String> rows(Image image) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int colour = COLOURS.indexOf(image.pixel(x, y));
                text.append(colour < 0 ? '?' : LETTERS.charAt(colour));
            }
            text.append('\n');
        }
        return text.toString()
                .replaceAll("\\.+\n", "\n")
                .stripTrailing()
                .lines()
                .toList();
    }
}
