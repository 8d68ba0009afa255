package dev.hotcart.overhead;

import dev.hotcart.basics.api.actor.Facing;

/** One of the eight ways that a walker can look, clockwise from the right. */
enum Heading {
    RIGHT,
    DOWN_RIGHT,
    DOWN,
    DOWN_LEFT,
    LEFT,
    UP_LEFT,
    UP,
    UP_RIGHT;

    static Heading of(Facing facing) {
        return facing == Facing.LEFT ? LEFT : RIGHT;
    }

    /** The way that two signs point, or this way if both are zero. */
    Heading towards(int x, int y) {
        if (x == 0) {
            return y == 0 ? this : pick(y, UP, this, DOWN);
        }
        return x < 0 ? pick(y, UP_LEFT, LEFT, DOWN_LEFT) : pick(y, UP_RIGHT, RIGHT, DOWN_RIGHT);
    }

    private static Heading pick(int y, Heading up, Heading level, Heading down) {
        if (y == 0) {
            return level;
        }
        return y < 0 ? up : down;
    }
}
