package dev.hotcart.level;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Tile;
import java.util.Arrays;

/** All that a level says through its interface, as text to compare. */
final class Transcript {
    private static final int MOST_CELLS_ACROSS = 64;

    private final StringBuilder text = new StringBuilder();

    private Transcript() {}

    static String of(TiledMap map) {
        Transcript transcript = new Transcript();
        transcript.line(map.summary(), map.bounds(), map.background(), map.properties());
        transcript.line(map.parallaxOriginX(), map.parallaxOriginY(), map.paintsFromRight(), map.paintsFromBottom());
        map.layers().forEach(transcript::layer);
        return transcript.text.toString();
    }

    private void layer(Layer layer) {
        line(layer.name(), layer.type(), layer.properties(), layer.visible(), layer.tint(), layer.blend());
        line(layer.offsetX(), layer.offsetY(), layer.parallaxX(), layer.parallaxY());
        if (layer instanceof Layer.Tiles tiles) {
            line(tiles.firstColumn(), tiles.firstRow(), tiles.columns(), tiles.rows(), tiles.reach());
            for (int row = 0; row < Math.min(tiles.rows(), MOST_CELLS_ACROSS); row++) {
                for (int column = 0; column < Math.min(tiles.columns(), MOST_CELLS_ACROSS); column++) {
                    tile(tiles.tile(tiles.firstColumn() + column, tiles.firstRow() + row));
                }
            }
        } else if (layer instanceof Layer.Picture picture) {
            line(picture.repeatX(), picture.repeatY(), region(picture.picture()));
        } else if (layer instanceof Layer.Things things) {
            things.objects().forEach(this::object);
        }
    }

    private void object(MapObject object) {
        line(object.describe(), object.index(), object.visible(), object.opacity(), object.box(), object.text());
        shape(object);
        tile(object.tile());
        object.collision().forEach(this::shape);
    }

    private void tile(Tile tile) {
        if (tile == null) {
            line("no tile");
            return;
        }
        line(tile.type(), tile.properties(), tile.box());
        line(tile.transposed(), tile.flippedLeftRight(), tile.flippedTopBottom());
        line(region(tile.picture(0)), region(tile.picture(120)), region(tile.outline(0)));
        tile.collision().forEach(this::shape);
    }

    private void shape(Shape shape) {
        line(shape.form(), shape.type(), shape.properties(), shape.bounds(), shape.points(), shape.x(0), shape.y(0));
    }

    static String region(Region region) {
        return region == null ? "none" : region.x() + "," + region.y() + " " + region.width() + "x" + region.height();
    }

    private void line(Object... values) {
        text.append(Arrays.toString(values)).append('\n');
    }
}
