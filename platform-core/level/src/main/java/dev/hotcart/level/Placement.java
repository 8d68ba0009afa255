package dev.hotcart.level;

import java.util.List;

/**
 * How a tileset wants its pictures placed.
 *
 * @param anchorX where a tile object's position lies across its box, from 0 to 1
 * @param fillsCell whether pictures in tile layers are scaled to the map's grid
 */
record Placement(
        double offsetX, double offsetY, double anchorX, double anchorY, boolean fillsCell, boolean keepsAspect) {
    static final Placement PLAIN = new Placement(0, 0, 0, 1, false, false);

    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    static Placement of(Node tileset) {
        Node offset = tileset.child("tileoffset");
        int alignment = ALIGNMENTS.indexOf(tileset.text("objectalignment"));
        int row = alignment / 3;
        return new Placement(
                offset == null ? 0 : offset.number("x", 0),
                offset == null ? 0 : offset.number("y", 0),
                alignment < 0 ? PLAIN.anchorX : (alignment % 3) / 2.0,
                alignment < 0 ? PLAIN.anchorY : row / 2.0,
                tileset.text("tilerendersize").equals("grid"),
                tileset.text("fillmode").equals("preserve-aspect-fit"));
    }
}
