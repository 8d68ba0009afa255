package dev.hotcart.api;

import dev.hotcart.api.host.Devices;

/**
 * What the player sees and hears, and the devices that they hold. Its data survives swaps, but is not hashed, rewound
 * or saved. The world never reads it, so a game plays the same with no window.
 */
public interface View {
    /** The world, for reading only. To change it, {@link #request} a command. */
    World world();

    /** The one value of a class that was declared in {@link Scope#VIEW} or {@link Scope#PROFILE}. */
    <T> T singleton(Class<T> type);

    /** The width of the game's picture, in its own pixels. */
    int width();

    /** The height of the game's picture, in its own pixels. */
    int height();

    /** While drawing, how far the frame lies between the tick before the last (0) and the last (1). */
    double blend();

    /** Goes up whenever the world jumps instead of ticking: a new level, a load, a rewind. */
    int cuts();

    /** Whether the action is down, even while the world is paused. */
    boolean held(String action);

    /** Whether the action went down since the view last ran. */
    boolean pressed(String action);

    Devices devices();

    /** Holds the world still, or lets go. It runs when no running bundle holds it. */
    void pause(boolean paused);

    boolean isPaused();

    /** Runs a script command, such as {@code load}, between ticks. Each argument is one word, taken as it is. */
    void request(String command, String... arguments);
}
