package dev.hotcart.terrain;

import dev.hotcart.basics.api.actor.Body;

/** Where edges in level coordinates fall on the pixel grid. */
final class Pixels {
    /** An overlap smaller than this, in pixels, is rounding error. */
    static final double HAIR = 1e-6;

    /** No terrain lies further from the origin, so that sums of pixel coordinates cannot overflow. */
    static final int LIMIT = 1 << 28;

    private Pixels() {}

    /** The first pixel that a box with this left or top edge touches. */
    static int first(double edge) {
        return containing(edge + HAIR);
    }

    /** The pixel after the last that a box with this right or bottom edge touches. */
    static int end(double edge) {
        return clamp(Math.ceil(edge - HAIR));
    }

    /** The first pixel whose centre is at or past an edge. */
    static int nearest(double edge) {
        return clamp(Math.ceil(edge - 0.5));
    }

    static int containing(double coordinate) {
        return clamp(Math.floor(coordinate));
    }

    /** The x at which a body's leading side has been drawn back, or its trailing side brought on, to a pixel's edge. */
    static double shiftedX(Body body, int pixels) {
        if (pixels == 0) {
            return body.x;
        }
        return pixels < 0 ? end(body.right()) + pixels - body.halfWidth : first(body.left()) + pixels + body.halfWidth;
    }

    /** The same as {@link #shiftedX}, up or down. */
    static double shiftedY(Body body, int pixels) {
        if (pixels == 0) {
            return body.y;
        }
        return pixels < 0
                ? end(body.bottom()) + pixels - body.halfHeight
                : first(body.top()) + pixels + body.halfHeight;
    }

    private static int clamp(double whole) {
        return Math.max(-LIMIT, Math.min(LIMIT, (int) whole));
    }
}
