package dev.hotcart.fonts;

import dev.hotcart.ui.api.font.Token;
import java.util.List;

/** One line of text with each glyph in its place. */
record Line(List<Placed> glyphs, int width) {
    /** A glyph and the distance of its left edge from the line's. */
    record Placed(Token token, Glyph glyph, int x, Token.Colour colour) {}
}
