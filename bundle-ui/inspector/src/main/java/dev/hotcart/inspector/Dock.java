package dev.hotcart.inspector;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.WindowArea;

/**
 * How the window is shared out: the tabs along the top, the footer along the bottom, the page at the right, and the game in
 * what is left.
 */
record Dock(int width, int height, int pageWidth) {
    static final int TABS_HEIGHT = 13;
    static final int FOOTER_HEIGHT = 25;

    private static final int NARROWEST_PAGE = 232;
    private static final int WIDEST_PAGE = 360;

    static Dock of(View view, Page page) {
        WindowArea window = view.devices().window();
        int most = window.width() * 3 / 5;
        int usual = Math.max(NARROWEST_PAGE, Math.min(WIDEST_PAGE, window.width() * 2 / 5));
        return new Dock(window.width(), window.height(), page == Page.CONSOLE ? most : Math.min(most, usual));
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
        return room();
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
