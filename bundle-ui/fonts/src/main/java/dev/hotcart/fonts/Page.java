package dev.hotcart.fonts;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.Token;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a picture of more glyphs, and the list of them beside it. */
final class Page {
    static final int COLUMNS = 16;
    private static final int MAX_PIXELS = 1000;

    private Page() {}

    /** A page's glyphs, set on a font's lines. */
    static Glyphs read(Assets assets, Asset file, Ruling ruling) {
        Data page = assets.data(file);
        page.allowOnly("columns", "glyphs", "align", "tinted");
        Asset picture = FontFiles.beside(file, ".png");
        Grid grid = new Grid(
                picture.name(), assets.image(picture), count(page.get("columns"), COLUMNS), tokens(page.get("glyphs")));
        Guide shared = guide(page.get("align"));
        int base = grid.ruling().row(shared) + ruling.base() - ruling.row(shared);
        grid.requireAll();
        return new Glyphs.Drawn(grid.glyphs(base, page.get("tinted").flag(true)));
    }

    private static List<Token> tokens(Data glyphs) {
        String text = Normalizer.normalize(glyphs.text(), Normalizer.Form.NFC);
        List<Token> tokens = new ArrayList<>();
        Set<Token> seen = new HashSet<>();
        for (String word : text.strip().split("(?U)\\s+", -1)) {
            Token token = token(word, glyphs);
            if (!seen.add(token)) {
                throw glyphs.problem("\"" + word + "\" is there twice; take one out");
            }
            tokens.add(token);
        }
        return tokens;
    }

    private static Token token(String word, Data glyphs) {
        if (word.codePointCount(0, word.length()) == 1) {
            return new Token.Letter(word.codePointAt(0));
        }
        if (word.matches("[Uu]\\+\\p{XDigit}{2,5}")) {
            return new Token.Letter(Integer.parseInt(word.substring(2), 16));
        }
        Token symbol = new Token.Symbol(word);
        if (!Markup.parse(symbol.markup()).equals(List.of(symbol))) {
            throw glyphs.problem("\"" + word + "\" is not a character, a code point such as U+00E9 or a name such as"
                    + " xboxA; put spaces between glyphs");
        }
        return symbol;
    }

    private static Guide guide(Data align) {
        return Arrays.stream(Guide.values())
                .filter(guide -> guide.name().equalsIgnoreCase(align.text("base")))
                .findFirst()
                .orElseThrow(() -> align.problem("it must be top, mid or base"));
    }

    static int count(Data value, int ifAbsent) {
        int count = value.integer(ifAbsent);
        if (value.isPresent() && (count < 1 || count > MAX_PIXELS)) {
            throw value.problem("it must be from 1 to " + MAX_PIXELS);
        }
        return count;
    }
}
