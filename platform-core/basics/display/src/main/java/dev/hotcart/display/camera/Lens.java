package dev.hotcart.display.camera;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;

/** Turns the camera into the whole pixels of one frame. */
final class Lens {
    private Lens() {}

    static void aim(View view, Camera camera, Canvas canvas) {
        double blend = view.blend();
        double left = camera.lastX + (camera.x - camera.lastX) * blend - view.width() / 2.0;
        double top = camera.lastY + (camera.y - camera.lastY) * blend - view.height() / 2.0;
        Body body = view.world().find(camera.target, Body.class);
        if (body != null && keepsPace(camera.x - camera.lastX, body.x - body.lastX)) {
            left = roundWith(left, body.xAt(blend));
        }
        if (body != null && keepsPace(camera.y - camera.lastY, body.y - body.lastY)) {
            top = roundWith(top, body.yAt(blend) + body.halfHeight);
        }
        Box level = view.world().level().bounds();
        canvas.camera(
                shake((int) Math.round(left), camera.tremor.x, level.left(), level.right() - view.width()),
                shake((int) Math.round(top), camera.tremor.y, level.top(), level.bottom() - view.height()));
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
    private static int shake(int edge, int displacement, double min, double max) {
        int shaken = edge + displacement;
        return shaken < min || shaken > max ? edge - displacement : shaken;
    }
}
