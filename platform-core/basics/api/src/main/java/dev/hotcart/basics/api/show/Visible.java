package dev.hotcart.basics.api.show;

import dev.hotcart.api.host.Canvas;

/** Lets a draw system skip what is out of the picture. */
public final class Visible {
    private Visible() {}

    /** Whether anything within a distance of a point of the level can be in the picture. */
    public static boolean near(Canvas canvas, double x, double y, double reach) {
        double across = x - canvas.cameraLeft();
        double down = y - canvas.cameraTop();
        return across > -reach
                && across < canvas.cameraWidth() + reach
                && down > -reach
                && down < canvas.cameraHeight() + reach;
    }
}
