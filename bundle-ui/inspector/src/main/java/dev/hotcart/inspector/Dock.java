package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;

/** Where a page lies: against the right edge and the tabs, leaving as much of the game in sight as it can. */
enum Dock {
    SIDE(176, Integer.MAX_VALUE),
    WIDE(232, Integer.MAX_VALUE),
    TOP(Integer.MAX_VALUE, 42),
    WHOLE(Integer.MAX_VALUE, Integer.MAX_VALUE);

    static final int TABS_HEIGHT = 13;
    static final int FOOTER_HEIGHT = 25;

    private final int widest;
    private final int tallest;

    Dock(int widest, int tallest) {
        this.widest = widest;
        this.tallest = tallest;
    }

    /** The height between the tabs and the footer. */
    static int room(View view) {
        return Math.max(0, view.height() - TABS_HEIGHT - FOOTER_HEIGHT);
    }

    int width(View view) {
        return Math.min(widest, view.width());
    }

    int height(View view) {
        return Math.min(tallest, room(view));
    }

    /** Slides the picture so that its middle is in the middle of what is left of it, once the camera has room to. */
    void makeRoom(View view, Canvas canvas) {
        double travelled = canvas.cameraLeft() - view.world().level().bounds().left();
        int shift = width(view) < view.width() ? (int) Math.max(0, Math.min(width(view) / 2.0, travelled)) : 0;
        canvas.camera(canvas.cameraLeft() + shift, canvas.cameraTop());
    }

    /** Whether the mouse is over the game, and not over the inspector. */
    boolean leavesInSight(View view) {
        int x = view.devices().mouseX();
        int y = view.devices().mouseY() - TABS_HEIGHT;
        boolean between = x >= 0 && x < view.width() && y >= 0 && y < room(view);
        return between && (x < view.width() - width(view) || y >= height(view));
    }
}
