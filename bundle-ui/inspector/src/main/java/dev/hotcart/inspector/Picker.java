package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;

/** Finds the body under the mouse, and outlines it and the one that is being inspected. */
final class Picker {
    /** How far outside a body a click may fall, since art is larger than its box. */
    private static final int SLACK = 3;

    private static final int LAYER = Layers.OVERLAY + 2000;

    /** The corner of the last frame, which is the one that a click is aimed at. The next frame rebuilds it. */
    private double left;

    private double top;
    private double zoom = 1;

    void note(Canvas canvas) {
        left = canvas.worldX(0);
        top = canvas.worldY(0);
        zoom = canvas.zoom();
    }

    void pick(View view, Desk desk) {
        Entity entity = underMouse(view);
        if (!entity.equals(Entity.NONE)) {
            desk.select(view, entity);
            desk.show(Page.ENTITY);
        }
    }

    /** The smallest wins, so that a thing inside a zone can be picked. */
    private Entity underMouse(View view) {
        double x = left + (view.devices().mouseX() + 0.5) / zoom;
        double y = top + (view.devices().mouseY() + 0.5) / zoom;
        Store<Body> bodies = view.world().store(Body.class);
        Entity best = Entity.NONE;
        double smallest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.at(i);
            boolean under =
                    Math.abs(x - body.x) <= body.halfWidth + SLACK && Math.abs(y - body.y) <= body.halfHeight + SLACK;
            if (under && body.halfWidth * body.halfHeight < smallest) {
                smallest = body.halfWidth * body.halfHeight;
                best = bodies.entity(i);
            }
        }
        return best;
    }

    void draw(View view, Desk desk, Canvas canvas) {
        if (desk.hasDevices() && Dock.isMouseOverGame(view)) {
            outline(view, canvas, underMouse(view), Palette.TEXT.standard());
        }
        if (desk.page == Page.ENTITIES) {
            outline(view, canvas, desk.census.focused(desk), Palette.GOOD.standard());
        } else if (desk.page == Page.ENTITY) {
            outline(view, canvas, desk.subject(view.world()), Palette.GOOD.standard());
        }
    }

    private static void outline(View view, Canvas canvas, Entity entity, int colour) {
        Body body = view.world().find(entity, Body.class);
        if (body == null) {
            return;
        }
        double x = body.xAt(view.blend());
        double y = body.yAt(view.blend());
        long width = Math.round(2 * body.halfWidth);
        long height = Math.round(2 * body.halfHeight);
        long edge = Math.round(x - body.halfWidth);
        long roof = Math.round(y - body.halfHeight);
        Pen pen = canvas.world(LAYER);
        box(
                pen.tint(Palette.INK.standard()),
                (double) edge - 1,
                (double) roof - 1,
                (double) width + 2,
                (double) height + 2);
        box(pen.tint(colour), (double) edge, (double) roof, (double) width, (double) height);
        TextStyle style = TextStyle.PLAIN.filled(colour).aligned(Align.CENTRE, Guide.BASE);
        Font font = view.world().service(Fonts.class).font(Fonts.SMALL);
        font.draw(pen, Markup.escape(view.world().nameOf(entity)), edge + width / 2.0, roof - 6.0, style);
    }

    private static void box(Pen pen, double x, double y, double width, double height) {
        pen.rectangle(x, y, width, 1);
        pen.rectangle(x, y + height - 1, width, 1);
        pen.rectangle(x, y, 1, height);
        pen.rectangle(x + width - 1, y, 1, height);
    }
}
