package dev.hotcart.objects.prop;

import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;

/** Repeats a 16 px frame over a body. */
public final class Paving {
    public static final int TILE = 16;

    private Paving() {}

    /** A body that fills the object's box, grown to a least size around its bottom centre. */
    public static Body body(Spawn spawn, int leastWidth, int leastHeight) {
        Box box = spawn.object().bounds();
        return Body.standingOn(
                spawn.x(), spawn.y(), Math.max(leastWidth, box.width()), Math.max(leastHeight, box.height()));
    }

    /** Draws the pieces that the camera can see, from the top left. The last row and column are cut to fit. */
    public static void draw(World world, Canvas canvas, Body body, String sheet, String animation, double ticks) {
        int left = (int) Math.round(body.left());
        int top = (int) Math.round(body.top());
        int width = (int) Math.round(2 * body.halfWidth);
        int height = (int) Math.round(2 * body.halfHeight);
        int right = Math.min(left + width, canvas.cameraLeft() + canvas.cameraWidth());
        int bottom = Math.min(top + height, canvas.cameraTop() + canvas.cameraHeight());
        Sheets sheets = world.service(Sheets.class);
        for (int x = firstSeen(left, canvas.cameraLeft()); x < right; x += TILE) {
            for (int y = firstSeen(top, canvas.cameraTop()); y < bottom; y += TILE) {
                Pen pen = canvas.world(Layers.PROPS).clip(left, top, width, height);
                sheets.draw(pen, sheet, animation, ticks, x + TILE / 2.0, y + TILE, Facing.RIGHT);
            }
        }
    }

    private static int firstSeen(int edge, int camera) {
        return edge + Math.max(0, camera - edge) / TILE * TILE;
    }
}
