package dev.hotcart.display.scenery;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.asset.Shader;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Tile;
import dev.hotcart.basics.api.show.Shading;
import dev.hotcart.display.effect.ShaderLibrary;

/**
 * How a layer of the map lies on the canvas: how far back, and how it slides past the camera. Shifts are whole pixels,
 * so that no seam opens between tiles.
 *
 * @param order the canvas's layer
 * @param outlineTint the colour of the tiles' outlines, as {@code 0xAARRGGBB}
 * @param shader what the whole layer is drawn through, or an empty string
 */
record Plane(Level level, Layer layer, int order, int outlineTint, String shader) {
    private static final Property<Properties.Colour> OUTLINE_TINT = Property.colour("outlineTint", 0xFFFFFFFF);

    static Plane of(Level level, Layer layer, int order) {
        return new Plane(
                level,
                layer,
                order,
                Tints.multiply(layer.tint(), outlineTintOf(layer)),
                ShaderLibrary.SHADER.from(layer.properties()).strip());
    }

    static int outlineTintOf(Layer layer) {
        try {
            return OUTLINE_TINT.from(layer.properties()).argb();
        } catch (Problem problem) {
            throw problem.at("layer \"" + layer.name() + "\"");
        }
    }

    /** The time that animated tiles have played. */
    static long millis(View view) {
        return view.world().tick() * 1000 / World.TICKS_PER_SECOND;
    }

    /** The layer's blend mode applies to what its shader makes of it. */
    void filter(View view, Canvas canvas) {
        Shader filter = Shading.of(view, shader);
        if (filter != null) {
            canvas.world(order).blend(layer.blend()).filterLayer(filter);
        }
    }

    Pen pen(Canvas canvas, int tint) {
        // The objects of a layer have its offset in their own places.
        double x = layer instanceof Layer.Things ? 0 : layer.offsetX();
        double y = layer instanceof Layer.Things ? 0 : layer.offsetY();
        return canvas.world(order)
                .blend(shader.isEmpty() ? layer.blend() : Blend.NORMAL)
                .tint(tint)
                .nudge(
                        layer.parallaxX() == 1 ? 0 : x + slideX(canvas) - shiftX(canvas, x),
                        layer.parallaxY() == 1 ? 0 : y + slideY(canvas) - shiftY(canvas, y));
    }

    double shiftX(Canvas canvas, double offset) {
        return (double) Math.round(offset + slideX(canvas));
    }

    double shiftY(Canvas canvas, double offset) {
        return (double) Math.round(offset + slideY(canvas));
    }

    private double slideX(Canvas canvas) {
        return (1 - layer.parallaxX()) * (canvas.worldX(canvas.width() / 2.0) - level.parallaxOriginX());
    }

    private double slideY(Canvas canvas) {
        return (1 - layer.parallaxY()) * (canvas.worldY(canvas.height() / 2.0) - level.parallaxOriginY());
    }

    /** Whether the camera sees any of a box that has been moved by some pixels. */
    static boolean isInSight(Canvas canvas, Box box, double dx, double dy) {
        return box.right() + dx > canvas.cameraLeft()
                && box.left() + dx < canvas.cameraLeft() + canvas.cameraWidth()
                && box.bottom() + dy > canvas.cameraTop()
                && box.top() + dy < canvas.cameraTop() + canvas.cameraHeight();
    }

    /** Stretches a tile's picture, with the tile's flips, over a box that has been moved by some pixels. */
    static void draw(Pen pen, Tile tile, Region picture, Box box, double dx, double dy) {
        pen.transpose(tile.transposed())
                .flip(tile.flippedLeftRight(), tile.flippedTopBottom())
                .sprite(picture, box.left() + dx, box.top() + dy, box.width(), box.height());
    }
}
