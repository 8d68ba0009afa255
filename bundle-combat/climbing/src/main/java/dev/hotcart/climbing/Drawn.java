package dev.hotcart.climbing;

import dev.hotcart.api.host.Canvas;

/** Marks stairs or a rope that this bundle draws, as opposed to one that the level's tiles show. */
final class Drawn {
    /** How far a picture may stick out from its line, in pixels. */
    private static final int MARGIN = 16;

    /** Whether a box, given by its centre and size, is near enough to the picture to be drawn. */
    static boolean isInSight(Canvas canvas, double x, double y, double width, double height) {
        return Math.abs(x - canvas.cameraLeft() - canvas.cameraWidth() / 2.0)
                        < (canvas.cameraWidth() + width) / 2 + MARGIN
                && Math.abs(y - canvas.cameraTop() - canvas.cameraHeight() / 2.0)
                        < (canvas.cameraHeight() + height) / 2 + MARGIN;
    }
}
