package dev.hotcart.terrain;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides which of a level's tiles and objects are terrain. Being hidden makes no difference. */
final class Landscape {
    static final String SOLID = "solid";

    static final String NO_AREA =
            "it encloses no area, so it is not terrain; draw it as a rectangle, a polygon or an ellipse";

    private static final Logger LOG = LoggerFactory.getLogger(Landscape.class);

    private Landscape() {}

    /** All of a level's fixed terrain. A wrong property is a {@link Problem} that names its place. */
    static Outlines of(Level level) {
        List<Outlines> parts = new ArrayList<>();
        for (Layer layer : level.layers()) {
            try {
                if (layer instanceof Layer.Tiles tiles) {
                    addTiles(level, tiles, parts);
                } else if (layer instanceof Layer.Things things) {
                    addObjects(things, parts);
                }
            } catch (Problem problem) {
                throw problem.at("layer \"" + layer.name() + "\"");
            }
        }
        return OutlineTree.of(parts);
    }

    static boolean isSolid(String type) {
        return type.equalsIgnoreCase(SOLID);
    }

    private static void addTiles(Level level, Layer.Tiles layer, List<Outlines> parts) {
        if (isSolid(layer.type()) || !isScenery(layer)) {
            TileOutlines tiles = new TileOutlines(level, layer);
            if (!tiles.isEmpty()) {
                parts.add(tiles);
            }
        }
    }

    private static void addObjects(Layer.Things layer, List<Outlines> parts) {
        for (MapObject object : layer.objects()) {
            try {
                Outline.ofAll(
                                shapesOf(object, layer),
                                object.properties().over(layer.properties()),
                                new StatedAngle(object.tile(), object.rotation()))
                        .forEach(outline -> parts.add(OutlineTree.leaf(outline)));
            } catch (Problem problem) {
                throw problem.at(object.describe());
            }
        }
    }

    private static List<Shape> shapesOf(MapObject object, Layer layer) {
        boolean plain = object.type().isEmpty() && object.form() != Shape.Form.TEXT && isSolid(layer.type());
        if (plain && !Outline.enclosesArea(object)) {
            LOG.warn("layer \"{}\": {}: {}", layer.name(), object.describe(), NO_AREA);
        }
        if (plain || isSolid(object.type())) {
            return object.collision().isEmpty() ? List.of(object) : object.collision();
        }
        return object.type().isEmpty() && !isScenery(layer) ? object.collision() : List.of();
    }

    /** A parallax layer is not drawn where it lies, so its tiles' shapes would be invisible walls. */
    private static boolean isScenery(Layer layer) {
        return layer.parallaxX() != 1 || layer.parallaxY() != 1;
    }
}
