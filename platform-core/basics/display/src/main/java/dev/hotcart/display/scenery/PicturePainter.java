package dev.hotcart.display.scenery;

import dev.hotcart.api.View;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Layer;

/** Draws an image layer, as many times as it takes to cross the view in each direction that it repeats. */
record PicturePainter(Plane plane, Layer.Picture layer, Region picture) implements Painter {
    @Override
    public void paint(View view, Canvas canvas) {
        double across = plane.shiftX(canvas, layer.offsetX()) - canvas.cameraLeft();
        double down = plane.shiftY(canvas, layer.offsetY()) - canvas.cameraTop();
        double left = layer.repeatX() ? firstCopy(across, picture.width()) : across;
        double top = layer.repeatY() ? firstCopy(down, picture.height()) : down;
        int columns = copies(left, picture.width(), canvas.cameraWidth(), layer.repeatX());
        int rows = copies(top, picture.height(), canvas.cameraHeight(), layer.repeatY());
        Pen pen = plane.pen(canvas, layer.tint());
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                pen.sprite(
                        picture,
                        canvas.cameraLeft() + left + column * picture.width(),
                        canvas.cameraTop() + top + row * picture.height());
            }
        }
    }

    private static double firstCopy(double start, int size) {
        return start - Math.ceil(start / size) * size;
    }

    private static int copies(double start, int size, int view, boolean repeats) {
        if (start >= view || start + size <= 0) {
            return 0;
        }
        return repeats ? (int) Math.ceil((view - start) / size) : 1;
    }
}
