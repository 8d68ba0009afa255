package dev.hotcart.fonts;

import dev.hotcart.api.asset.Image;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One character's pictures and size.
 *
 * @param advance the distance to a next glyph that its edges say nothing about
 * @param tinted whether the fill takes the text's colour, or keeps its own as a pad's button does
 */
record Glyph(@Nullable Stamp fill, @Nullable Stamp outline, int width, int advance, Edges edges, boolean tinted) {
    /**
     * The distance to a next glyph that the edges say nothing about. An imported letter may fill all its advance, and
     * counts on a margin in the next one, which a drawn letter does not have.
     */
    int advanceTo(Glyph next) {
        boolean noMargin = fill != null && !edges.areKnown() && next.edges.areKnown();
        return noMargin ? Math.max(advance, width + 1) : advance;
    }

    /** A gap that leaves this many pixels between two words. */
    static Glyph space(int gap) {
        return blank(gap - 1);
    }

    static Glyph blank(int advance) {
        return new Glyph(null, null, advance, advance, Edges.NONE, true);
    }

    /** A hollow box that stands on the base line: the mark of a missing glyph in a font that draws none. */
    static Glyph box(int capitalHeight) {
        int height = Math.max(3, capitalHeight);
        int width = Math.max(3, height * 2 / 3);
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, Stamp.WHITE);
        for (int y = 1; y < height - 1; y++) {
            Arrays.fill(pixels, y * width + 1, (y + 1) * width - 1, 0);
        }
        Stamp fill = new Stamp(new Image(width, height, pixels).whole(), 0, 1 - height);
        return new Glyph(fill, null, width, width + 1, Edges.NONE, true);
    }
}
