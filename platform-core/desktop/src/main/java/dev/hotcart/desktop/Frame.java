package dev.hotcart.desktop;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.host.Canvas;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frame being made, and the window around it. Use it only inside {@link Show#frame}. */
public interface Frame {
    /** The canvas, cleared for this frame. It is painted when {@link Show#frame} returns. */
    Canvas canvas();

    /** Paints a drawing now, off screen and at the game's resolution, and reads it back opaque. One that a tool has docked is read as the whole window. */
    Image capture(Consumer<Canvas> drawing);

    void fullScreen(boolean on);

    boolean isFullScreen();

    /** Sets the window's icon, or with null the system's own. macOS and Wayland take none from a program. */
    void icon(@Nullable Image icon);

    /** How long the frame before took to make, from reading the input to the last command for the graphics card. */
    long previousNanos();

    /** Makes this frame the last. */
    void close();
}
