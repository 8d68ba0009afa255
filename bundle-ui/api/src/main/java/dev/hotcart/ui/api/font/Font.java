package dev.hotcart.ui.api.font;

import dev.hotcart.api.host.Pen;
import java.util.List;

/** Measures and draws {@link Markup}. A line feed starts a new line. */
public interface Font {
    /** The host's fixed-width ASCII font. It has no outlines, so it casts a shadow, and it spells named glyphs out. */
    static Font builtIn() {
        return new BuiltInFont();
    }

    /** The distance from one line of text to the next. It leaves room for accents and descenders. */
    int lineHeight();

    /** How far a guide lies below the top of a line's box, which is {@link #lineHeight} tall. */
    int guide(Guide guide);

    /** The width of the widest line, without its outline. */
    int width(String markup);

    /**
     * Draws the first so many glyphs where they stand in the whole text, as a typewriter does: all outlines, then all
     * fills. The style's guide of the first line lies on y. The pen's tint is changed.
     */
    void draw(Pen pen, String markup, double x, double y, TextStyle style, int glyphs);

    /** Draws the whole text. */
    default void draw(Pen pen, String markup, double x, double y, TextStyle style) {
        draw(pen, markup, x, y, style, Integer.MAX_VALUE);
    }

    /**
     * Breaks text into lines no wider than this: at line feeds, at spaces, between kana, and inside a word that is too
     * long by itself. Each line is markup that starts in the colour that the one before ended in.
     */
    default List<String> wrap(String markup, int width) {
        return new Wrapping(this, width).lines(Markup.parse(markup));
    }
}
