package dev.hotcart.ui.api;

import dev.hotcart.basics.api.actor.Actions;

/** A direction in which the focus can move. */
public enum Side {
    LEFT(Actions.LEFT, -1),
    RIGHT(Actions.RIGHT, 1),
    UP(Actions.UP, -1),
    DOWN(Actions.DOWN, 1);

    final String action;
    final int sign;

    Side(String action, int sign) {
        this.action = action;
        this.sign = sign;
    }

    boolean isSideways() {
        return this == LEFT || this == RIGHT;
    }
}
