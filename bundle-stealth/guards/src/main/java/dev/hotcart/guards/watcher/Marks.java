package dev.hotcart.guards.watcher;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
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
    /** How far a guard's picture rises above its height, in pixels. */
    private static final double HAT = 6;

    private static final double MARGIN = 128;

    /** The sheet of the suspicion meter, whose tag {@code full} rises over its tag {@code empty}. */
    static final String METER = "suspicion";

    /** The pixels at the top and the bottom of the meter that are only its outline. */
    private static final int RIM = 2;

    private Marks() {}

    static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Store<Eyes> watchers = world.store(Eyes.class);
        for (int i = 0; i < watchers.size(); i++) {
            Body body = world.find(watchers.entity(i), Body.class);
            if (body != null && Visible.near(canvas, body.x, body.y, MARGIN)) {
                draw(view, canvas.world(Layers.OVERLAY + 3), watchers.entity(i), body, watchers.at(i));
            }
        }
    }

    private static void draw(View view, Pen pen, Entity watcher, Body body, Eyes eyes) {
        Guard guard = view.world().find(watcher, Guard.class);
        double x = Math.rint(body.xAt(view.blend()));
        Duty duty = view.world().find(watcher, Duty.class);
        double height = duty == null ? 2 * body.halfHeight + 4 : duty.height + HAT;
        double top = Math.rint(body.yAt(view.blend()) + body.halfHeight - height);
        String mark = guard == null ? (eyes.sees ? "chase" : null) : markOf(guard, eyes);
        Sheets sheets = view.world().service(Sheets.class);
        double tick = (double) view.world().tick();
        boolean doubts = eyes.suspicion > 0 && !eyes.sees;
        Box meter = doubts ? sheets.bounds(METER, "full") : null;
        // The meter is itself a question mark.
        if (mark != null && !(doubts && mark.equals(Guard.INVESTIGATE))) {
            sheets.draw(pen, "marks", mark, tick, x, top - (meter == null ? 3 : meter.height()), Facing.RIGHT);
        }
        if (meter != null) {
            int filled = RIM + (int) Math.ceil((meter.height() - 2 * RIM) * eyes.suspicion);
            sheets.draw(pen, METER, "empty", tick, x, top, Facing.RIGHT);
            pen.clip((int) (x + meter.left()), (int) (top + meter.bottom()) - filled, (int) meter.width() + 1, filled);
            sheets.draw(pen, METER, "full", tick, x, top, Facing.RIGHT);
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
