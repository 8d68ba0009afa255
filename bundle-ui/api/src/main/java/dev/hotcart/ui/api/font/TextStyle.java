package dev.hotcart.ui.api.font;

/**
 * How to draw text. Colours are {@code 0xAARRGGBB}.
 *
 * @param outline transparent for none
 */
public record TextStyle(int fill, int outline, Align align, Guide guide) {
    /** White with a dark outline, from its top left. */
    public static final TextStyle PLAIN = new TextStyle(0xFFFFFAF0, 0xFF1E1428, Align.LEFT, Guide.TOP);

    public TextStyle filled(int argb) {
        return new TextStyle(argb, outline, align, guide);
    }

    public TextStyle outlined(int argb) {
        return new TextStyle(fill, argb, align, guide);
    }

    public TextStyle aligned(Align across, Guide down) {
        return new TextStyle(fill, outline, across, down);
    }
}
