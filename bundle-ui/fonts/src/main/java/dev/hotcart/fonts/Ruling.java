package dev.hotcart.fonts;

import dev.hotcart.ui.api.font.Guide;

/** The rows of the three guides, from the top of a cell or of a line's box. */
record Ruling(int top, int mid, int base) {
    int row(Guide guide) {
        return switch (guide) {
            case TOP -> top;
            case MID -> mid;
            case BASE -> base;
        };
    }

    Ruling raised(int rows) {
        return new Ruling(top - rows, mid - rows, base - rows);
    }
}
