package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.WindowArea;

/**
 * How the window is shared out: the tabs along the top, the footer along the bottom, the page at the right, and in what is
 * left the game, with the timeline under it.
 */
record Dock(int width, int height, int pageWidth, int plots) {
    static final int TABS_HEIGHT = 13;
    static final int FOOTER_HEIGHT = 25;

    private static final int NARROWEST_PAGE = 232;
    private static final int WIDEST_PAGE = 360;
    private static final int TALLEST_PLOT = 56;

    static Dock of(View view, Desk desk) {
        WindowArea window = view.devices().window();
        int most = window.width() * 3 / 5;
        int usual = Math.max(NARROWEST_PAGE, Math.min(WIDEST_PAGE, window.width() * 2 / 5));
        return new Dock(
                window.width(),
                window.height(),
                desk.page == Page.CONSOLE ? most : Math.min(most, usual),
                desk.plots.all.size());
    }

    /** The height between the tabs and the footer. */
    int room() {
        return Math.max(0, height - TABS_HEIGHT - FOOTER_HEIGHT);
    }

    /** A rule lies between the game and the page. */
    int gameWidth() {
        return Math.max(0, width - pageWidth - 1);
    }

    int gameHeight() {
        return Math.max(0, room() - timelineHeight());
    }

    /** The plots leave the game at least half of the room. */
    int plotHeight() {
        return plots == 0 ? 0 : Math.max(0, Math.min(TALLEST_PLOT, (room() / 2 - TimelineArt.HEAD) / plots));
    }

    int timelineHeight() {
        return TimelineArt.HEAD + plots * plotHeight();
    }

    int timelineTop() {
        return TABS_HEIGHT + gameHeight();
    }

    boolean isOverTimeline(WindowArea mouse) {
        int down = mouse.mouseY() - timelineTop();
        return mouse.mouseX() >= 0 && mouse.mouseX() < gameWidth() && down >= 0 && down < timelineHeight();
    }

    void placeGame(Canvas canvas) {
        canvas.dock(0, TABS_HEIGHT, gameWidth(), gameHeight());
    }

    static boolean isMouseOverGame(View view) {
        int x = view.devices().mouseX();
        int y = view.devices().mouseY();
        return x >= 0 && x < view.width() && y >= 0 && y < view.height();
    }
}
