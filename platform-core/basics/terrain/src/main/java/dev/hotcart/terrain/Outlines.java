package dev.hotcart.terrain;

import dev.hotcart.api.level.Box;

/** Some of a level's terrain, searchable by place. */
interface Outlines {
    /** A box around all of it. */
    Box bounds();

    /** Visits at least the outlines that touch an area, in an order that never changes. */
    void visit(double left, double top, double right, double bottom, Outline.Visitor visitor);

    static boolean touches(Box box, double left, double top, double right, double bottom) {
        return box.left() <= right && box.right() >= left && box.top() <= bottom && box.bottom() >= top;
    }
}
