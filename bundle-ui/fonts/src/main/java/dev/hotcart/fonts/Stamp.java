package dev.hotcart.fonts;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Pen;

/** A picture, and where its top left corner lies from a glyph's left edge and the base line. */
record Stamp(Region picture, int x, int y) {
    static final int WHITE = 0xFFFFFFFF;

    void draw(Pen pen, double left, double base) {
        pen.sprite(picture, left + x, base + y);
    }
}
