package dev.hotcart.api.host;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The frame being drawn, at the game's own resolution.
 *
 * <p>Drawing is recorded, then painted: the world first and the screen over it; in each, by layer, then by {@link
 * Pen#depth}, then in the order of the calls.
 */
@ProviderType
public interface Canvas {
    int width();

    int height();

    /** Sets the colour, as {@code 0xRRGGBB}, behind everything. Each frame starts black. */
    void background(int rgb);

    /** Sets the world position of the picture's top left corner, in whole pixels, for what is drawn after it. */
    void camera(int left, int top);

    int cameraLeft();

    int cameraTop();

    /** Returns the pen, with its options reset, drawing in level coordinates. */
    Pen world(int layer);

    /** Returns the pen, with its options reset, drawing in picture coordinates. */
    Pen screen(int layer);

    /**
     * The canvas for tools, which lies over this one and has the size of the {@link WindowArea}, whatever the game's
     * resolution. Its background and camera are not used. A canvas that is in no window is its own.
     */
    default Canvas window() {
        return this;
    }

    /** Fits the game's picture into a part of the {@link #window} for this frame, to make room for a tool. */
    default void dock(int left, int top, int width, int height) {}

    /** Whether a tool has called {@link #dock} in this frame. */
    default boolean isDocked() {
        return false;
    }
}
