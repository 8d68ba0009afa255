package dev.hotcart.api.host;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.asset.Shader;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Draws on one layer of a {@link Canvas}. Options last until the canvas hands the pen out again.
 *
 * <pre>{@code
 * canvas.world(0).flip(facingLeft, false).tint(0x80FFFFFF).sprite(frame, x, y);
 * }</pre>
 */
@ProviderType
public interface Pen {
    /** The width of a character of {@link #text}. */
    int CHARACTER_WIDTH = 6;

    /** The distance between lines of {@link #text}. */
    int LINE_HEIGHT = 10;

    /** Multiplies sprites by, and fills shapes and text with, a colour as {@code 0xAARRGGBB}. White at first. */
    Pen tint(int argb);

    Pen blend(Blend blend);

    /** Orders drawing within the layer: greater is in front. Zero at first. */
    Pen depth(double depth);

    /** Draws only inside a rectangle, in the pen's coordinates. */
    Pen clip(int x, int y, int width, int height);

    /** Mirrors a sprite's picture inside its rectangle. */
    Pen flip(boolean leftRight, boolean topBottom);

    /** Exchanges x and y of a sprite's picture before it is flipped, as Tiled's diagonal flag does. */
    Pen transpose(boolean transposed);

    /** Turns sprites, rectangles, lines and polygons clockwise around a point in the pen's coordinates. */
    Pen rotate(double degrees, double pivotX, double pivotY);

    /** Stretches sprites away from a point, before they are turned. A negative factor mirrors them. */
    default Pen scale(double across, double down, double pivotX, double pivotY) {
        return this;
    }

    /** Paints over sprites with a colour, as {@code 0xAARRGGBB}, keeping their shape. Its alpha is the strength. */
    default Pen flash(int argb) {
        return this;
    }

    /** Replaces each colour of a sprite that is in the top row of a table with the one below it in another row. Null stops. */
    default Pen palette(@Nullable Image table, int row) {
        return this;
    }

    /** Draws sprites and shapes through a shader, whose source is the sprite. Null stops. */
    default Pen shader(@Nullable Shader shader) {
        return this;
    }

    /** Draws a rectangle through a shader, whose source is all that is painted before it. */
    default void filter(Shader shader, double x, double y, double width, double height) {}

    /**
     * Has everything on this pen's layer painted on a clear sheet, and the sheet drawn through a shader with this pen's tint and
     * blend. The first call for a layer counts.
     */
    default void filterLayer(Shader shader) {}

    /** Copies all that is painted before it, stretched to fit, into an {@linkplain Canvas#offscreen off-screen picture}. */
    default void copyTo(Image picture) {}

    /** Under a smooth camera, moves what is drawn in the world by up to a pixel, after it has been put on whole ones. */
    default Pen nudge(double right, double down) {
        return this;
    }

    /** Draws a picture at its own size, with its top left corner on the whole pixel nearest to a point. */
    void sprite(Region picture, double x, double y);

    /** Draws a picture stretched over a rectangle. */
    void sprite(Region picture, double x, double y, double width, double height);

    void rectangle(double x, double y, double width, double height);

    /** Draws a line one pixel thick that includes the pixels of both ends. */
    void line(double x1, double y1, double x2, double y2);

    /** Fills a polygon, convex or not, whose corners are the first {@code corners} pairs of x and y. */
    void polygon(double[] xy, int corners);

    /** Fills a triangle whose colour runs smoothly between its corners, each multiplied by the tint. */
    void triangle(double x1, double y1, int argb1, double x2, double y2, int argb2, double x3, double y3, int argb3);

    /** Writes in the built-in ASCII font from a top left corner. A line feed starts a new line. */
    void text(CharSequence text, double x, double y);
}
