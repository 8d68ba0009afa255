package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Solid;

/** The pixels of one {@link Solid} entity, as a query sees them. Blocks are reused from query to query. */
final class Block {
    Entity entity = Entity.NONE;
    boolean oneWay;
    int left;
    int top;
    int right;
    int bottom;

    /** Takes the pixels that a body would have with its centre at a point. */
    void cover(Body body, double x, double y) {
        left = Pixels.nearest(x - body.halfWidth);
        top = Pixels.nearest(y - body.halfHeight);
        right = Pixels.nearest(x + body.halfWidth);
        bottom = Pixels.nearest(y + body.halfHeight);
    }

    boolean overlaps(int areaLeft, int areaTop, int areaRight, int areaBottom) {
        return Math.max(left, areaLeft) < Math.min(right, areaRight)
                && Math.max(top, areaTop) < Math.min(bottom, areaBottom);
    }
}
