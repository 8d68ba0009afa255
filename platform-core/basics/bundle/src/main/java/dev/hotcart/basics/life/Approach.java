package dev.hotcart.basics.life;

import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;

/** Says which way one body has come at another. */
final class Approach {
    /** How far into a target's top or bottom a blow from above or below may begin, in pixels. */
    private static final int LEEWAY = 4;

    /** A mover that keeps fractions of a pixel may rest this far in a surface. */
    static final int CONTACT = 1;

    private Approach() {}

    /** For two that overlap now, by where they were as the tick began. */
    static Direction made(Body body, Body target) {
        if (body.y > body.lastY && body.lastY + body.halfHeight <= target.lastY - target.halfHeight + LEEWAY) {
            return Direction.DOWN;
        }
        if (body.y < body.lastY && body.lastY - body.halfHeight >= target.lastY + target.halfHeight - LEEWAY) {
            return Direction.UP;
        }
        return body.lastX <= target.lastX ? Direction.RIGHT : Direction.LEFT;
    }

    /** For a body that is about to move at a solid. One that is beside it comes from the side, however high it is. */
    static Direction coming(Body body, Body solid) {
        boolean inColumn = Math.abs(body.x - solid.x) < body.halfWidth + solid.halfWidth;
        if (body.bottom() <= solid.top() + CONTACT && (inColumn || body.grounded)) {
            return Direction.DOWN;
        }
        if (body.top() >= solid.bottom() - CONTACT && inColumn) {
            return Direction.UP;
        }
        return body.x < solid.x ? Direction.RIGHT : Direction.LEFT;
    }
}
