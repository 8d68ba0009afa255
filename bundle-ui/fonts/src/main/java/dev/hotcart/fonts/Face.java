package dev.hotcart.fonts;

import dev.hotcart.ui.api.font.Token;
import java.util.Map;

/**
 * All that a font's files say.
 *
 * @param pairs corrections to the distance between two glyphs, which only imported fonts have
 */
record Face(int lineHeight, Ruling ruling, Map<Token, Glyph> glyphs, Map<Pair, Integer> pairs) {
    static final Token SPACE = new Token.Letter(' ');

    /** The last place in ASCII order, which has no character to show. */
    static final Token MISSING = new Token.Letter(127);

    record Pair(Token first, Token second) {}

    /** The token's glyph, a space for any kind of space, or else the mark of a missing one. */
    Glyph glyph(Token token) {
        Glyph glyph = glyphs.get(token);
        if (glyph == null) {
            boolean isSpace = token instanceof Token.Letter letter && Character.isSpaceChar(letter.codePoint());
            glyph = glyphs.get(isSpace ? SPACE : MISSING);
        }
        return glyph != null ? glyph : Glyph.box(ruling.base() - ruling.top() + 1);
    }
}
