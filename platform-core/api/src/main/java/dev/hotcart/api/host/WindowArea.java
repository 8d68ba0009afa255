package dev.hotcart.api.host;

/**
 * The whole window and the mouse in it, in the units of {@link Canvas#window}. A unit is a whole number of the screen's
 * pixels, chosen so that small text can be read: one in a small window, three at 1920 x 1080.
 */
public record WindowArea(int width, int height, int mouseX, int mouseY) {
    /** What a game with no window has. */
    public static final WindowArea HEADLESS = new WindowArea(640, 360, -1, -1);
}
