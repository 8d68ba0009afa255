package dev.hotcart.display.scenery;

import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Shape;
import dev.hotcart.basics.api.actor.Kinds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A {@code solid} object to draw. A polyline is never one, because it has no inside to stand on. */
record GroundShape(Shape outline, boolean oneWay) {
    private static final String SOLID = Kinds.SOLID;
    private static final Property<Boolean> ONE_WAY = Property.flag("oneWay", false);

    /** Takes the runs of a column of pixels. */
    interface Runs {
        void add(double top, double bottom);
    }

    static List<GroundShape> in(Level level) {
        List<GroundShape> shapes = new ArrayList<>();
        for (Layer layer : level.layers()) {
            if (layer instanceof Layer.Things things && layer.visible()) {
                things.objects().stream()
                        .filter(object -> object.visible() && object.tile() == null)
                        .filter(object -> isSolid(object, layer) && object.form() != Shape.Form.POLYLINE)
                        .map(object -> new GroundShape(
                                object, ONE_WAY.from(object.properties().over(layer.properties()))))
                        .forEach(shapes::add);
            }
        }
        return shapes;
    }

    private static boolean isSolid(MapObject object, Layer layer) {
        boolean plain = object.type().isEmpty() && object.form() != Shape.Form.TEXT;
        return (plain ? layer.type() : object.type()).equalsIgnoreCase(SOLID);
    }

    /** Gives the stretches of an upright line that lie inside the shape. */
    void cut(double x, Runs runs) {

        int points = outline.points();
        double[] crossings = new double[points];
        int count = 0;
        for (int from = 0; from < points; from++) {
            int to = (from + 1) % points;
            if ((outline.x(from) <= x) != (outline.x(to) <= x)) {
                double along = (x - outline.x(from)) / (outline.x(to) - outline.x(from));
                crossings[count++] = outline.y(from) + along * (outline.y(to) - outline.y(from));
            }
        }
        Arrays.sort(crossings, 0, count);
        for (int i = 0; i < count; i += 2) {
            runs.add(crossings[i], crossings[i + 1]);
        }
    }
}
