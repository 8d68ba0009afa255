package dev.hotcart.runtime.view;

/** Whether the player wants full screen, as their profile keeps it. */
public final class WindowChoice {
    private boolean chosen;
    private boolean fullScreen;

    /** The player's choice or, until they have made one, the game's. */
    public boolean isFullScreen(boolean ofGame) {
        return chosen ? fullScreen : ofGame;
    }

    public void choose(boolean full) {
        chosen = true;
        fullScreen = full;
    }
}
