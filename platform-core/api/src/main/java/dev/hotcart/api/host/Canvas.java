package dev.hotcart.api.host;

import dev.hotcart.api.asset.Image;
import java.util.function.Consumer;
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

    /**
     * Points and zooms the camera. The zoom holds for all the world layers of this frame, so call this before they are drawn.
     *
     * @param zoom the picture's pixels to one of the level's, from 1/8 to 16
     * @param smooth whether the corner may lie between pixels, which the window then shows with its own finer ones
     */
    default void camera(double left, double top, double zoom, boolean smooth) {
        camera((int) Math.round(left), (int) Math.round(top));
    }

    /** The left edge of the whole pixels of the level that can be seen. */
    int cameraLeft();

    int cameraTop();

    /** How many of the level's pixels can be seen from {@link #cameraLeft} on. Skip what lies beyond them. */
    default int cameraWidth() {
        return width();
    }

    default int cameraHeight() {
        return height();
    }

    default double zoom() {
        return 1;
    }

    /** The place in the level that lies under a place in the picture. */
    default double worldX(double screenX) {
        return cameraLeft() + screenX;
    }

    default double worldY(double screenY) {
        return cameraTop() + screenY;
    }

    /** The place in the picture that shows a place in the level. */
    default double screenX(double worldX) {
        return (worldX - worldX(0)) * zoom();
    }

    default double screenY(double worldY) {
        return (worldY - worldY(0)) * zoom();
    }

    /** Returns the pen, with its options reset, drawing in level coordinates. */
    Pen world(int layer);

    /** Returns the pen, with its options reset, drawing in picture coordinates. */
    Pen screen(int layer);

    /**
     * Draws a picture off screen, on a canvas of its size that is clear unless given a background. Sprites and shaders then show
     * that in place of the image's pixels, which stay as they are. It is painted before this canvas, and lasts for as long as it is
     * in use. With no window the drawing is not run.
     */
    default void offscreen(Image picture, Consumer<Canvas> drawing) {}

    /**
     * The canvas for tools, which lies over this one and has the size of the {@link WindowArea}, whatever the game's
     * resolution. Its background, camera and filters are not used. A canvas that is in no window is its own.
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
