package dev.hotcart.fonts;

import dev.hotcart.ui.api.font.Token;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a font's files say.
 *
 * @param layers where a glyph is looked for, in order
 */
record Face(int lineHeight, Ruling ruling, List<Glyphs> layers) {
    static final Token SPACE = new Token.Letter(' ');

    /** The last place in ASCII order, which has no character to show. */
    static final Token MISSING = new Token.Letter(127);

    Face(int lineHeight, Ruling ruling, Glyphs own) {
        this(lineHeight, ruling, List.of(own));
    }

    /** This face, with some glyphs in place of its own. */
    Face overruledBy(Glyphs glyphs) {
        return new Face(
                lineHeight,
                ruling,
                Stream.concat(Stream.of(glyphs), layers.stream()).toList());
    }

    /** This face, with those of some glyphs that it lacks. */
    Face completedBy(Glyphs glyphs) {
        return new Face(
                lineHeight,
                ruling,
                Stream.concat(layers.stream(), Stream.of(glyphs)).toList());
    }

    /** The token's glyph, a space for any kind of space, or else the mark of a missing one. */
    Glyph glyph(Token token) {
        Glyph glyph = find(token);
        if (glyph == null) {
            boolean isSpace = token instanceof Token.Letter letter && Character.isSpaceChar(letter.codePoint());
            glyph = find(isSpace ? SPACE : MISSING);
        }
        return glyph != null ? glyph : Glyph.box(ruling.base() - ruling.top() + 1);
    }

    private @Nullable Glyph find(Token token) {
        for (Glyphs layer : layers) {
            Glyph glyph = layer.find(token);
            if (glyph != null) {
                return glyph;
            }
        }
        return null;
    }

    /** Only two glyphs of one file are a pair. */
    int kerning(Token first, Token second) {
        for (Glyphs layer : layers) {
            if (layer.find(first) != null || layer.find(second) != null) {
                return layer.kerning(first, second);
            }
        }
        return 0;
    }
}
