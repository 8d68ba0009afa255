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
    /** Small letters of fewer pixels than this would be stretched out of shape. */
    private static final int LEAST_STRETCHED = 4;

    private final Typeface typeface;
    private final int size;
    private final boolean smooth;
    private final int raise;

    /** The em's height, stretched a little so that small letters end on a whole pixel. */
    private final double height;

    private final Atlas atlas = new Atlas();
    private final Map<Integer, Optional<Glyph>> drawn = new HashMap<>();

    /** The size is the height of the em, in pixels. */
    ScaledGlyphs(Typeface typeface, int size, boolean smooth, int raise) {
        this.typeface = typeface;
        this.size = size;
        this.smooth = smooth;
        this.raise = raise;
        double small = typeface.xHeight();
        height = small * size < LEAST_STRETCHED ? size : pixels(small) / small;
    }

    /** A font of these glyphs, with the file's own lines. */
    Face face() {
        int base = pixels(typeface.ascent()) - 1;
        int top = base + 1 - (int) Math.round(typeface.capitalHeight() * height);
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
        Coverage fill = Coverage.of(shape.path(), size, height, smooth);
        if (fill == null) {
            return Glyph.blank(advance);
        }
        return new Glyph(stamp(fill), stamp(fill.outline()), fill.left() + fill.width(), advance, Edges.NONE, true);
    }

    /** A stamp counts from the lowest row of a capital, which is the one above the base line. */
    private Stamp stamp(Coverage coverage) {
        return new Stamp(atlas.add(coverage.picture()), coverage.left(), coverage.top() + 1 - raise);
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
