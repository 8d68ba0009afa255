package dev.hotcart.level;

import dev.hotcart.api.level.Properties;
import java.util.List;

/**
 * What a tileset says of one tile, before any flip.
 *
 * @param own the properties written on the tile, which tile objects inherit
 * @param properties those, over its class's defaults and its tileset's
 * @param shapes its collision shapes, from the picture's top left corner
 */
record TileModel(
        String type,
        Properties own,
        Properties properties,
        int width,
        int height,
        Animation animation,
        List<Figure> shapes,
        Placement placement) {

    /** Stands in for a tile that its tileset does not have. */
    static TileModel blank(int width, int height) {
        Animation nothing = new Animation(List.of(Animation.Frame.BLANK));
        return new TileModel("", Properties.NONE, Properties.NONE, width, height, nothing, List.of(), Placement.PLAIN);
    }

    int cost() {
        return shapes.stream().mapToInt(Figure::cost).sum();
    }
}
