package dev.hotcart.cli.play;

import dev.hotcart.api.host.Canvas;

/** Something that plays the game in the player's place, until they take over. */
public interface Tour {
    /** No tour: the player plays from the start. */
    Tour NONE = new Tour() {};

    default boolean isRunning() {
        return false;
    }

    /** Whether it has run to its end with nobody taking over. */
    default boolean hasFinished() {
        return false;
    }

    /** Advances the game by one step. */
    default void step() {}

    default void takeOver() {}

    default void draw(Canvas canvas) {}
}
