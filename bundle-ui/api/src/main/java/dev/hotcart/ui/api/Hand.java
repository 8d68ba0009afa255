package dev.hotcart.ui.api;

import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;
import org.jspecify.annotations.Nullable;

/** The hand that glides to the focus and points at it from its bottom left. */
final class Hand {
    /** The share of the way that it covers in a step. */
    private static final double EAGERNESS = 0.4;

    private static final int PRESS_STEPS = 6;

    /** From the button's corner to the bottom centre of the sprite, so that the fingertip lies just inside. */
    private static final int OFFSET_X = -3;

    private static final int OFFSET_Y = 10;

    private double x;
    private double y;
    private boolean shown;
    private int pressing;

    void follow(@Nullable Element target) {
        if (target != null) {
            double share = shown ? EAGERNESS : 1;
            x += (target.x - x) * share;
            y += (target.y + target.height - y) * share;
        }
        shown = target != null;
        pressing = Math.max(0, pressing - 1);
    }

    void press() {
        pressing = PRESS_STEPS;
    }

    void draw(Brush brush) {
        Screen screen = brush.screen;
        if (shown && !screen.isPlain()) {
            Pen pen = brush.pen().tint(brush.fade(0xFFFFFFFF));
            String pose = pressing > 0 ? "press" : "idle";
            Sheets sheets = screen.view().world().service(Sheets.class);
            sheets.draw(pen, "hand", pose, screen.ui().clock, x + OFFSET_X, y + OFFSET_Y, Facing.RIGHT);
        }
    }
}
