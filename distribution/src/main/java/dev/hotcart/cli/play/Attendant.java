package dev.hotcart.cli.play;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.player.Console;

/** Something that works on the game from outside while a person plays. It is called on the game thread. */
public interface Attendant {
    Attendant NONE = new Attendant() {};

    /** Runs before each frame, between two ticks. */
    default void attend(Console console) {}

    default void draw(Canvas canvas) {}
}
