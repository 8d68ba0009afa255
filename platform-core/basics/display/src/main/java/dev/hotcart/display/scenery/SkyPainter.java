package dev.hotcart.display.scenery;

import dev.hotcart.api.View;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.show.Layers;
import java.util.List;

/** The backdrop of a level that has none: a daylight sky, and ridges that slide past to show that the camera moves. */
final class SkyPainter implements Painter {
    private static final int ZENITH = 0xFF6C97D4;
    private static final int HORIZON = 0xFFD9ECEE;

    /** A ridge repeats after this many pixels. */
    private static final int PERIOD = 640;

    private static final int RIDGE_HEIGHT = 48;

    private final List<Ridge> ridges = List.of(
            new Ridge(silhouette(0.7), 0xFFAFCBE2, 0.1, 0.3),
            new Ridge(silhouette(2.9), 0xFF96BBD0, 0.2, 0.42),
            new Ridge(silhouette(5.3), 0xFF82ADB9, 0.35, 0.54));

    /** A line of hills whose peaks begin at some share of the way down the picture. */
    private record Ridge(Region silhouette, int colour, double parallax, double top) {
        void paint(Canvas canvas) {
            double across = canvas.worldX(0) * parallax - (canvas.worldX(0) - canvas.cameraLeft());
            double down = canvas.worldY(Math.floor(canvas.height() * top));
            int y = (int) Math.round(down);
            int slid = Math.floorMod(Math.round(across), PERIOD);
            Pen pen = canvas.world(Layers.BACKDROP).tint(colour).nudge(Math.round(across) - across, down - y);
            for (int x = -slid; x < canvas.cameraWidth(); x += PERIOD) {
                pen.sprite(silhouette, canvas.cameraLeft() + x, y);
            }
            pen.rectangle(canvas.cameraLeft(), y + RIDGE_HEIGHT, canvas.cameraWidth(), canvas.cameraHeight());
        }
    }

    @Override
    public void paint(View view, Canvas canvas) {
        double left = canvas.cameraLeft();
        double top = canvas.cameraTop();
        double right = left + canvas.cameraWidth();
        double horizon = top + Math.ceil(canvas.cameraHeight() * 0.55);
        canvas.background(HORIZON & 0xFFFFFF);
        Pen pen = canvas.world(Layers.BACKDROP);
        pen.triangle(left, top, ZENITH, right, top, ZENITH, left, horizon, HORIZON);
        pen.triangle(right, top, ZENITH, right, horizon, HORIZON, left, horizon, HORIZON);
        for (int i = 0; i < ridges.size(); i++) {
            ridges.get(i).paint(canvas);
        }
    }

    /** White hills from waves that each fit the period a whole number of times, so that the ends meet. */
    private static Region silhouette(double phase) {
        int[] pixels = new int[PERIOD * RIDGE_HEIGHT];
        for (int x = 0; x < PERIOD; x++) {
            double turn = 2 * Math.PI * x / PERIOD;
            double wave = 0.55 * Math.sin(2 * turn + phase)
                    + 0.33 * Math.sin(5 * turn + 2 * phase)
                    + 0.12 * Math.sin(11 * turn + 3 * phase);
            for (int y = (int) Math.round((1 - wave) / 2 * RIDGE_HEIGHT); y < RIDGE_HEIGHT; y++) {
                pixels[y * PERIOD + x] = 0xFFFFFFFF;
            }
        }
        return new Image(PERIOD, RIDGE_HEIGHT, pixels).whole();
    }
}
