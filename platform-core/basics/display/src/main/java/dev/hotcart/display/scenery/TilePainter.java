package dev.hotcart.display.scenery;

import dev.hotcart.api.View;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Tile;

/** Draws the cells of a tile layer whose pictures reach into view: every outline, and then every fill. */
record TilePainter(Plane plane, Layer.Tiles layer) implements Painter {
    @Override
    public void paint(View view, Canvas canvas) {
        Brush brush = new Brush(view.world(), canvas, plane);
        paint(canvas, brush, Plane.millis(view), true);
        paint(canvas, brush, Plane.millis(view), false);
    }

    private void paint(Canvas canvas, Brush brush, long millis, boolean outlines) {
        int tint = outlines ? plane.outlineTint() : layer.tint();
        Pen plain = plane.pen(canvas, tint);
        Level level = plane.level();
        double shiftX = plane.shiftX(canvas, layer.offsetX());
        double shiftY = plane.shiftY(canvas, layer.offsetY());
        double left = canvas.cameraLeft() - shiftX;
        double top = canvas.cameraTop() - shiftY;
        Box reach = layer.reach();
        int firstColumn = Math.max(layer.firstColumn(), cell(left - reach.right(), level.tileWidth()));
        int lastColumn = Math.min(
                layer.firstColumn() + layer.columns() - 1,
                cell(left + canvas.cameraWidth() - reach.left(), level.tileWidth()));
        int firstRow = Math.max(layer.firstRow(), cell(top - reach.bottom(), level.tileHeight()));
        int lastRow = Math.min(
                layer.firstRow() + layer.rows() - 1,
                cell(top + canvas.cameraHeight() - reach.top(), level.tileHeight()));
        for (int i = firstRow; i <= lastRow; i++) {
            int row = level.paintsFromBottom() ? lastRow - (i - firstRow) : i;
            for (int j = firstColumn; j <= lastColumn; j++) {
                int column = level.paintsFromRight() ? lastColumn - (j - firstColumn) : j;
                Tile tile = layer.tile(column, row);
                if (tile == null) {
                    continue;
                }
                Region picture = outlines ? tile.outline(millis) : tile.picture(millis);
                double x = shiftX + (double) column * level.tileWidth();
                double y = shiftY + (double) row * level.tileHeight();
                if (picture != null && Plane.isInSight(canvas, tile.box(), x, y)) {
                    Pen pen = brush.isPlain() ? plain : brush.pen(tint, tile.box(), x, y);
                    Plane.draw(pen, tile, picture, tile.box(), x, y);
                }
            }
        }
    }

    private static int cell(double position, int size) {
        return (int) Math.floor(position / size);
    }
}
