package dev.hotcart.fonts;

import dev.hotcart.ui.api.font.Token;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one file gives to a font. */
interface Glyphs {
    @Nullable
    Glyph find(Token token);

    /** The correction to the distance between two of these glyphs. */
    int kerning(Token first, Token second);

    record Pair(Token first, Token second) {}

    /** Glyphs that are cut from pictures. Only those of a BMFont have pairs. */
    record Drawn(Map<Token, Glyph> glyphs, Map<Pair, Integer> pairs) implements Glyphs {
        Drawn(Map<Token, Glyph> glyphs) {
            this(glyphs, Map.of());
        }

        @Override
        public @Nullable Glyph find(Token token) {
            return glyphs.get(token);
        }

        @Override
        public int kerning(Token first, Token second) {
            return pairs.getOrDefault(new Pair(first, second), 0);
        }
    }
}
