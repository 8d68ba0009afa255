package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import org.jspecify.annotations.Nullable;

/** Arithmetic on upright boxes. */
final class Boxes {
    static final Box NONE = new Box(0, 0, 0, 0);

    private Boxes() {}

    static Box between(double left, double top, double right, double bottom) {
        return new Box(left, top, right - left, bottom - top);
    }

    static Box union(@Nullable Box a, Box b) {
        return a == null
                ? b
                : between(
                        Math.min(a.left(), b.left()),
                        Math.min(a.top(), b.top()),
                        Math.max(a.right(), b.right()),
                        Math.max(a.bottom(), b.bottom()));
    }

    static Box shifted(Box box, double x, double y) {
        return new Box(box.left() + x, box.top() + y, box.width(), box.height());
    }
}
