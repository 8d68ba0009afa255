package dev.hotcart.acoustics;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Visible;

/** Marks a curtain, which is drawn in folds that fill its body. */
final class Curtain {
    static final int TILE = 16;

    static void drawAll(View view, Canvas canvas, Viewpoint viewpoint) {
        World world = view.world();
        Store<Curtain> curtains = world.store(Curtain.class);
        for (int i = 0; i < curtains.size(); i++) {
            Body body = world.get(curtains.entity(i), Body.class);
            if (Visible.near(canvas, body.x, body.y, Math.max(body.halfWidth, body.halfHeight))) {
                Pen pen = viewpoint.isOverhead(world)
                        ? canvas.world(Layers.ACTORS).depth(body.bottom())
                        : canvas.world(Layers.PROPS);
                draw(world.service(Sheets.class), pen, body);
            }
        }
    }

    private static void draw(Sheets sheets, Pen pen, Body body) {
        int left = (int) Math.round(body.left());
        int top = (int) Math.round(body.top());
        int width = (int) Math.round(2 * body.halfWidth);
        int height = (int) Math.round(2 * body.halfHeight);
        pen.clip(left, top, width, height);
        for (int across = 0; across < width; across += TILE) {
            double x = left + across + TILE / 2.0;
            for (int up = 0; up < height; up += TILE) {
                sheets.draw(pen, "curtain", up == 0 ? "hem" : "folds", 0, x, top + height - up, Facing.RIGHT);
            }
            sheets.draw(pen, "curtain", "rail", 0, x, top + TILE, Facing.RIGHT);
        }
    }
}
