package dev.hotcart.desktop;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import java.nio.file.Path;
import java.util.List;

/**
 * The game's window. A process has one at a time.
 *
 * <p>On macOS, Java must be started with {@code -XstartOnFirstThread} and {@code -Djava.awt.headless=true}.
 */
public final class Window {
    private Window() {}

    /**
     * How to open a window.
     *
     * @param width the width of the game's own picture, which the window enlarges
     * @param height the height of that picture
     * @param vsync whether frames keep to the monitor's rate; otherwise they come as fast as they can
     * @param padFolders where to look for {@code gamecontrollerdb.txt}; a later folder's lines win
     */
    public record Settings(
            String title, int width, int height, boolean fullScreen, boolean vsync, List<Path> padFolders) {
        public Settings(String title, int width, int height, boolean fullScreen, boolean vsync) {
            this(title, width, height, fullScreen, vsync, List.of());
        }

        public Settings {
            requireNonNull(title, "title");
            if (width < 1 || height < 1) {
                throw new Problem("A picture of " + width + " x " + height + " pixels is empty; use at least 1 x 1.");
            }
        }
    }

    /**
     * Opens the window and blocks until it is closed. Call it on the main thread. Whatever the show or the inputs throw
     * closes the window and is thrown from here.
     *
     * @throws Problem if there is no display, or no OpenGL 3.2
     */
    public static void open(Settings settings, Inputs inputs, Show show) {
        try (Surface surface = Surface.open(settings)) {
            new FrameLoop(surface, settings, inputs).run(show);
        }
    }

    /** Whether there is a display that answers. It prints nothing and opens no window. Call it on the main thread. */
    public static boolean isAvailable() {
        try {
            Display.connect();
            return true;
        } catch (Problem noDisplay) {
            return false;
        }
    }

    /** Whether it is plain, without loading anything, that there is no display. */
    public static boolean isRuledOut() {
        return Display.isUnnamed();
    }
}
