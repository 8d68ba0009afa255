package dev.hotcart.guards.space;

import dev.hotcart.api.host.Canvas;

/** What the draw systems need to know of the picture. */
public final class Screen {
    private Screen() {}

    /** Whether anything within a distance of a point can be in the picture. */
    public static boolean shows(Canvas canvas, double x, double y, double reach) {
        double across = x - canvas.cameraLeft();
        double down = y - canvas.cameraTop();
        return across > -reach && across < canvas.width() + reach && down > -reach && down < canvas.height() + reach;
    }

    /** A colour {@code 0xRRGGBB} with an opacity from 0 to 1. */
    public static int faded(int rgb, double opacity) {
        return (int) Math.round(255 * Lengths.clamp(opacity, 0, 1)) << 24 | rgb;
    }
}
