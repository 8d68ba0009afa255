package dev.hotcart.basics.api.actor;

import dev.hotcart.api.level.Property;

/** Which way a body looks. Art faces right, and is mirrored for left. */
public enum Facing {
    LEFT,
    RIGHT;

    /** The {@code facing} property that every actor's kind has. */
    public static final Property<Facing> PROPERTY = Property.choice("facing", RIGHT);

    /** -1 for left and 1 for right. */
    public int sign() {
        return this == LEFT ? -1 : 1;
    }

    public Facing opposite() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** The way that a speed or an offset points, or this way if it is zero. */
    public Facing towards(double x) {
        if (x == 0) {
            return this;
        }
        return x < 0 ? LEFT : RIGHT;
    }
}
