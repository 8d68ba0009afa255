package dev.hotcart.props;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;

/** Fills rectangles of the level with repeats of a sheet's frame, from the top left. It lasts for one draw system. */
final class TiledBrush {
    private final View view;
    private final Canvas canvas;
    private final Sheets sheets;

    private String sheet = "";
    private int width = 1;
    private int height = 1;
    private int layer;
    private int tint;
    private boolean upsideDown;
    private int left;
    private int right;

    TiledBrush(View view, Canvas canvas) {
        this.view = view;
        this.canvas = canvas;
        sheets = view.world().service(Sheets.class);
    }

    /** Starts again with a sheet whose frames are of this size. */
    TiledBrush of(String name, int frameWidth, int frameHeight, int onLayer) {
        sheet = name;
        width = frameWidth;
        height = frameHeight;
        layer = onLayer;
        tint = 0xFFFFFFFF;
        upsideDown = false;
        return this;
    }

    TiledBrush tint(int argb) {
        tint = argb;
        return this;
    }

    TiledBrush upsideDown(boolean turned) {
        upsideDown = turned;
        return this;
    }

    TiledBrush across(Body body) {
        return across(body.left(), body.right());
    }

    TiledBrush across(double from, double to) {
        left = (int) Math.round(from);
        right = (int) Math.round(to);
        return this;
    }

    /** Where a body's top is in this frame, which may lie between two ticks. */
    double topOf(Body body) {
        return body.yAt(view.blend()) - body.halfHeight;
    }

    /** Fills the space between two heights with one colour. */
    void flood(int argb, double from, double to) {
        if (to > from) {
            canvas.world(layer).tint(argb).rectangle(left, from, right - left, to - from);
        }
    }

    /** Draws the pieces between two heights that the camera can see. The last row and column are cut to fit. */
    void fill(String animation, double ticks, double from, double to) {
        int top = (int) Math.round(from);
        int bottom = (int) Math.round(to);
        int lastX = Math.min(right, canvas.cameraLeft() + canvas.cameraWidth());
        int lastY = Math.min(bottom, canvas.cameraTop() + canvas.cameraHeight());
        int firstX = left + Math.max(0, canvas.cameraLeft() - left) / width * width;
        int firstY = top + Math.max(0, canvas.cameraTop() - top) / height * height;
        for (int x = firstX; x < lastX; x += width) {
            for (int y = firstY; y < lastY; y += height) {
                Pen pen = canvas.world(layer).tint(tint).clip(left, top, right - left, bottom - top);
                if (upsideDown) {
                    pen.rotate(180, x + width / 2.0, y + height / 2.0);
                }
                sheets.draw(pen, sheet, animation, ticks, x + width / 2.0, y + height, Facing.RIGHT);
            }
        }
    }
}
