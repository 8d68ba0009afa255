package dev.hotcart.display.scenery;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Cutaway;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.effect.ShaderLibrary;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the pen for each picture of a layer, in one frame. Seen from above, the pictures of an {@code upright}
 * layer are sorted among the actors by where they stand. Those of a layer that {@code fades} follow the {@link Cutaway}.
 */
final class Brush {
    private static final Property<Boolean> UPRIGHT = Property.flag("upright", false);
    private static final Property<Boolean> FADES = Property.flag("fades", false);

    private final Canvas canvas;
    private final Plane plane;
    private final boolean sorted;
    private final @Nullable Cutaway cutaway;

    Brush(World world, Canvas canvas, Plane plane) {
        this.canvas = canvas;
        this.plane = plane;
        Properties properties = plane.layer().properties();
        sorted = UPRIGHT.from(properties) && world.run(new Viewpoint()).overhead;
        cutaway = FADES.from(properties) ? world.run(new Cutaway()) : null;
    }

    /** Refuses a layer whose properties are wrong. */
    static void check(Layer layer) {
        try {
            UPRIGHT.from(layer.properties());
            FADES.from(layer.properties());
            ShaderLibrary.SHADER.from(layer.properties());
        } catch (Problem problem) {
            throw problem.at("layer \"" + layer.name() + "\"");
        }
    }

    /** Whether one pen serves for the whole layer. */
    boolean isPlain() {
        return !sorted && cutaway == null;
    }

    /** The pen for a picture that covers a box moved by some pixels. */
    Pen pen(int tint, Box picture, double dx, double dy) {
        double depth = sorted ? picture.bottom() + dy : Double.POSITIVE_INFINITY;
        int faded = cutaway == null ? tint : Tints.fade(tint, cutaway.opacityOf(picture, dx, dy, depth));
        if (!sorted) {
            return plane.pen(canvas, faded);
        }
        return canvas.world(Layers.ACTORS)
                .depth(depth)
                .blend(plane.layer().blend())
                .tint(faded);
    }
}
