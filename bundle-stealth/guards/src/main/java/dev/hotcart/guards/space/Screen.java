package dev.hotcart.guards.space;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;

/** What the draw systems need to know of the picture. */
public final class Screen {
    private Screen() {}

    /** Whether anything within a distance of a point can be in the picture. */
    public static boolean shows(Canvas canvas, double x, double y, double reach) {
        double across = x - canvas.cameraLeft();
        double down = y - canvas.cameraTop();
        return across > -reach && across < canvas.width() + reach && down > -reach && down < canvas.height() + reach;
    }

    /** Where a body's centre is drawn, between two ticks. */
    public static double x(View view, Body body) {
        return body.lastX + (body.x - body.lastX) * view.blend();
    }

    public static double y(View view, Body body) {
        return body.lastY + (body.y - body.lastY) * view.blend();
    }

    /** A colour {@code 0xRRGGBB} with an opacity from 0 to 1. */
    public static int faded(int rgb, double opacity) {
        return (int) Math.round(255 * Lengths.clamp(opacity, 0, 1)) << 24 | rgb;
    }
}
