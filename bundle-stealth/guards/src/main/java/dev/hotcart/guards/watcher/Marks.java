package dev.hotcart.guards.watcher;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import org.jspecify.annotations.Nullable;

/** Shows over a watcher's head what it is doing, and how near it is to seeing. */
final class Marks {
    /** How far a guard's picture rises above its feet, in pixels, whatever its body's size. */
    private static final double GUARD_HEIGHT = 46;

    private static final int METER_WIDTH = 16;
    private static final int INK = 0xFF1E1428;
    private static final int BRASS = 0xFFF2B93C;

    private Marks() {}

    static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Store<Eyes> watchers = world.store(Eyes.class);
        for (int i = 0; i < watchers.size(); i++) {
            Body body = world.find(watchers.entity(i), Body.class);
            if (body != null && Visible.near(canvas, body.x, body.y, 2 * GUARD_HEIGHT)) {
                draw(
                        view,
                        canvas.world(Layers.OVERLAY + 3),
                        body,
                        watchers.at(i),
                        world.find(watchers.entity(i), Guard.class));
            }
        }
    }

    private static void draw(View view, Pen pen, Body body, Eyes eyes, @Nullable Guard guard) {
        double x = Math.rint(body.xAt(view.blend()));
        double top = Math.rint(
                body.yAt(view.blend()) + (guard == null ? -body.halfHeight - 4 : body.halfHeight - GUARD_HEIGHT));
        String mark = guard == null ? (eyes.sees ? "chase" : null) : markOf(guard, eyes);
        if (mark != null) {
            World world = view.world();
            world.service(Sheets.class).draw(pen, "marks", mark, (double) world.tick(), x, top - 3, Facing.RIGHT);
        }
        if (eyes.suspicion > 0 && !eyes.sees) {
            double left = x - METER_WIDTH / 2.0;
            pen.tint(INK).rectangle(left - 1, top - 3, METER_WIDTH + 2, 4);
            pen.tint(BRASS).rectangle(left, top - 2, Math.ceil(METER_WIDTH * eyes.suspicion), 2);
        }
    }

    /** A state that another brain has invented has no picture. */
    private static @Nullable String markOf(Guard guard, Eyes eyes) {
        return switch (guard.state) {
            case Guard.INVESTIGATE, Guard.CHASE, Guard.GRAB, Guard.OVERSHOOT, Guard.SEARCH, Guard.RETURN -> guard.state;
            default -> eyes.alert.equals("relaxed") ? null : "alert";
        };
    }
}
