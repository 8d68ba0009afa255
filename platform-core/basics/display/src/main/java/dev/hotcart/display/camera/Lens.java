package dev.hotcart.display.camera;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;

/** Turns the camera into the aim of one frame. */
final class Lens {
    private Lens() {}

    static void aim(View view, Camera camera, Canvas canvas, boolean alwaysSmooth) {
        double blend = view.blend();
        double zoom = blend == 1 ? camera.zoom : camera.lastZoom + (camera.zoom - camera.lastZoom) * blend;
        double across = view.width() / zoom;
        double down = view.height() / zoom;
        double left = camera.lastX + (camera.x - camera.lastX) * blend - across / 2;
        double top = camera.lastY + (camera.y - camera.lastY) * blend - down / 2;
        // Between whole zooms there is no grid of pixels to keep to.
        boolean smooth = alwaysSmooth || zoom != Math.rint(zoom);
        if (!smooth) {
            Body body = view.world().find(camera.target, Body.class);
            left = roundWith(
                    left,
                    body != null && keepsPace(camera.x - camera.lastX, body.x - body.lastX) ? body.xAt(blend) : left);
            top = roundWith(
                    top,
                    body != null && keepsPace(camera.y - camera.lastY, body.y - body.lastY)
                            ? body.yAt(blend) + body.halfHeight
                            : top);
        }
        Box level = view.world().level().bounds();
        canvas.camera(
                shake(left, camera.tremor.x, level.left(), level.right() - across),
                shake(top, camera.tremor.y, level.top(), level.bottom() - down),
                zoom,
                smooth);
    }

    private static boolean keepsPace(double cameraSpeed, double bodySpeed) {
        return Math.abs(cameraSpeed - bodySpeed) < Math.abs(cameraSpeed) / 2;
    }

    /**
     * Two things that move together but are rounded apart cross pixels at different moments, and the one that the eye
     * follows would shiver. Rounding the distance between them keeps it still in the picture.
     */
    private static double roundWith(double edge, double body) {
        return (double) (Math.round(body) - Math.round(body - edge));
    }

    /** At the level's edge a shake goes inwards, so as not to show what lies beyond. */
    private static double shake(double edge, int displacement, double min, double max) {
        double shaken = edge + displacement;
        return shaken < min || shaken > max ? edge - displacement : shaken;
    }
}
