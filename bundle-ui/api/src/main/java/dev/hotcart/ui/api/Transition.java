package dev.hotcart.ui.api;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;

/** The change from one screen to the next: the old one slides out as the new one slides in, and their backdrops mix. */
final class Transition {
    private static final int STEPS = 10;
    private static final int SLIDE = 20;

    private String from = Ui.NONE;
    private String fromFocus = Ui.NONE;

    /** 1 when going deeper, and -1 when coming back. */
    private int direction;

    private int stepsLeft;

    void begin(String screen, String focus, int towards) {
        // Of several changes in one step, only the first left a screen that was seen.
        if (stepsLeft < STEPS) {
            from = screen;
            fromFocus = focus;
        }
        direction = towards;
        stepsLeft = STEPS;
    }

    void advance() {
        stepsLeft = Math.max(0, stepsLeft - 1);
    }

    void draw(View view, Ui ui, Canvas canvas, int layer) {
        if (!ui.isOpen() && stepsLeft == 0) {
            return;
        }
        Screen top = new Screen(view, ui, ui.screen).built();
        Screen old = stepsLeft == 0 ? top : new Screen(view, ui, from).built();
        double left = top.isPlain() || old.isPlain() ? 0 : Math.pow((double) stepsLeft / STEPS, 3);

        int before = old.defined ? old.backdrop : 0;
        int after = top.defined ? top.backdrop : 0;
        int alpha = (int) Math.round((before >>> 24) * left + (after >>> 24) * (1 - left));
        int colour = (after >>> 24 == 0 ? before : after) & 0xFFFFFF;
        new Brush(top, Ui.NONE, canvas, layer - 2, 1).fill(alpha << 24 | colour, 0, 0, top.width(), top.height());

        if (left > 0) {
            old.layOut((int) Math.round(-direction * SLIDE * (1 - left)));
            ui.paint(new Brush(old, fromFocus, canvas, layer, left));
            top.layOut((int) Math.round(direction * SLIDE * left));
        }
        Brush brush = new Brush(top, ui.focus, canvas, layer, 1 - left);
        ui.paint(brush);
        if (top.defined) {
            ui.hand.draw(brush);
        }
    }
}
