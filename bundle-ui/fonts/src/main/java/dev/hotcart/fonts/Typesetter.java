package dev.hotcart.fonts;

import dev.hotcart.fonts.Line.Placed;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.Token;
import java.util.ArrayList;
import java.util.List;

/** Sets text in lines, each glyph as far to the left as it goes without touching any before it. */
final class Typesetter {
    private final Face face;

    /** Of those that have been set so far. */
    private int widestGlyph;

    Typesetter(Face face) {
        this.face = face;
    }

    List<Line> set(String markup) {
        List<Line> lines = new ArrayList<>();
        List<Placed> line = new ArrayList<>();
        Token.Colour colour = Token.Colour.DEFAULT;
        for (Token token : Markup.parse(markup)) {
            if (token instanceof Token.Colour change) {
                colour = change;
            } else if (token.equals(Token.Letter.LINE_FEED)) {
                lines.add(finish(line));
                line.clear();
            } else {
                Glyph glyph = face.glyph(token);
                widestGlyph = Math.max(widestGlyph, glyph.width());
                line.add(new Placed(token, glyph, line.isEmpty() ? 0 : place(token, glyph, line), colour));
            }
        }
        lines.add(finish(line));
        return lines;
    }

    private int place(Token token, Glyph glyph, List<Placed> line) {
        Placed last = line.get(line.size() - 1);
        int clearance = last.glyph().edges().clearance(glyph.edges());
        // Never less than one, so that an accent or a quote cannot slip past the glyph before it.
        int distance = clearance == Edges.NOWHERE ? last.glyph().advanceTo(glyph) : Math.max(1, clearance);
        int x = last.x() + distance + face.kerning(last.token(), token);

        // A small glyph may hide under a large one, as the stop in "T.T" does, so earlier glyphs count too.
        for (int i = line.size() - 2; i >= 0 && line.get(i).x() + widestGlyph >= x; i--) {
            Placed earlier = line.get(i);
            x = Math.max(x, earlier.x() + Math.max(0, earlier.glyph().edges().clearance(glyph.edges())));
        }
        return x;
    }

    private static Line finish(List<Placed> line) {
        int width = line.stream()
                .mapToInt(placed -> placed.x() + placed.glyph().width())
                .max()
                .orElse(0);
        return new Line(List.copyOf(line), width);
    }
}
