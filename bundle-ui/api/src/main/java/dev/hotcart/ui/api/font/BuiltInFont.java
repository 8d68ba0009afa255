package dev.hotcart.ui.api.font;

import dev.hotcart.api.host.Pen;
import java.text.Normalizer;
import java.util.List;

/** Sets markup in the font that a {@link Pen} has. */
final class BuiltInFont implements Font {
    private static final int CAPITAL_HEIGHT = 7;

    @Override
    public int lineHeight() {
        return Pen.LINE_HEIGHT;
    }

    @Override
    public int guide(Guide guide) {
        return switch (guide) {
            case TOP -> 0;
            case MID -> CAPITAL_HEIGHT / 2;
            case BASE -> CAPITAL_HEIGHT - 1;
        };
    }

    @Override
    public int width(String markup) {
        return markup.lines().mapToInt(line -> width(Markup.parse(line))).max().orElse(0);
    }

    @Override
    public void draw(Pen pen, String markup, double x, double y, TextStyle style, int glyphs) {
        double top = y - guide(style.guide());
        int fill = style.fill();
        int remaining = glyphs;
        for (String line : markup.lines().toList()) {
            List<Token> tokens = Markup.parse(line);
            double left = x - style.align().offset(width(tokens));
            for (Token token : tokens) {
                if (token instanceof Token.Colour colour) {
                    fill = colour.over(style.fill());
                } else if (remaining > 0) {
                    String text = spelling(token);
                    pen.tint(style.outline()).text(text, left + 1, top + 1);
                    pen.tint(fill).text(text, left, top);
                    left += text.length() * Pen.CHARACTER_WIDTH;
                    remaining--;
                }
            }
            top += Pen.LINE_HEIGHT;
        }
    }

    private static int width(List<Token> line) {
        int characters =
                line.stream().mapToInt(token -> spelling(token).length()).sum();
        return Math.max(0, characters * Pen.CHARACTER_WIDTH - 1);
    }

    private static String spelling(Token token) {
        if (token instanceof Token.Symbol symbol) {
            return "[" + symbol.name().replaceFirst("^(key|xbox)(?=.)", "") + "]";
        }
        if (token instanceof Token.Letter letter) {
            // The first of a decomposed letter's code points is the letter without its accent.
            return Normalizer.normalize(Character.toString(letter.codePoint()), Normalizer.Form.NFD)
                    .substring(0, 1);
        }
        return "";
    }
}
