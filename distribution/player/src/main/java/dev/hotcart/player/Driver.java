package dev.hotcart.player;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.desktop.Frame;
import java.util.List;

/** Decides what each step of a {@link GameLoop} does, and what is drawn over the game. It runs on the game thread. */
@FunctionalInterface
public interface Driver {
    /** Spends one sixtieth of a second, in which the player holds these actions. */
    void step(List<String> actions);

    /** Runs in each frame after its steps. A swap that is committed here has the rest of the frame to finish its keyframe in. */
    default void afterSteps(Frame frame) {}

    /** How far to draw between the last two ticks, given how far real time is between two steps. */
    default double blend(double fraction) {
        return fraction;
    }

    default void draw(Canvas canvas) {}

    /** Whether the window is to close. */
    default boolean hasFinished() {
        return false;
    }
}
