package dev.hotcart.fonts;

import dev.hotcart.fonts.outline.Coverage;
import dev.hotcart.fonts.outline.Typeface;
import dev.hotcart.ui.api.font.Token;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A TTF or OTF file at one size. A glyph is drawn when it is first wanted, since a Japanese font has thousands. */
final class ScaledGlyphs implements Glyphs {
    private final Typeface typeface;
    private final int size;
    private final boolean smooth;
    private final Atlas atlas = new Atlas();
    private final Map<Integer, Optional<Glyph>> drawn = new HashMap<>();

    /** The size is the height of the em, in pixels. */
    ScaledGlyphs(Typeface typeface, int size, boolean smooth) {
        this.typeface = typeface;
        this.size = size;
        this.smooth = smooth;
    }

    /** A font of these glyphs, with the file's own lines. */
    Face face() {
        int base = pixels(typeface.ascent()) - 1;
        int top = base + 1 - pixels(typeface.capitalHeight());
        int lineHeight = Math.max(1, base + 1 + pixels(typeface.descent()));
        Glyphs space = new Drawn(Map.of(Face.SPACE, Glyph.space(Math.max(2, size / 3))));
        return new Face(lineHeight, new Ruling(top, (top + base) / 2, base), this).completedBy(space);
    }

    @Override
    public @Nullable Glyph find(Token token) {
        if (token instanceof Token.Letter letter && !Character.isISOControl(letter.codePoint())) {
            return drawn.computeIfAbsent(
                            letter.codePoint(),
                            codePoint -> typeface.shape(codePoint).map(this::draw))
                    .orElse(null);
        }
        return null;
    }

    private Glyph draw(Typeface.Shape shape) {
        int advance = pixels(shape.advance());
        Coverage fill = Coverage.of(shape.path(), size, smooth);
        if (fill == null) {
            return Glyph.blank(advance);
        }
        return new Glyph(stamp(fill), stamp(fill.outline()), fill.left() + fill.width(), advance, Edges.NONE, true);
    }

    /** A stamp counts from the lowest row of a capital, which is the one above the base line. */
    private Stamp stamp(Coverage coverage) {
        return new Stamp(atlas.add(coverage.picture()), coverage.left(), coverage.top() + 1);
    }

    @Override
    public int kerning(Token first, Token second) {
        return first instanceof Token.Letter before && second instanceof Token.Letter after
                ? pixels(typeface.kerning(before.codePoint(), after.codePoint()))
                : 0;
    }

    private int pixels(double ems) {
        return (int) Math.round(ems * size);
    }
}
