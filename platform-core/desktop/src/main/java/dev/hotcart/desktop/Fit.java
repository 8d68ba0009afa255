package dev.hotcart.desktop;

import dev.hotcart.api.level.Box;

/** Where the enlarged picture lies in the window, in the window's real pixels from its top left corner. */
record Fit(double scale, int left, int top) {
    private static final double WORTH_KEEPING_WHOLE = 0.8;

    /** Centres the largest whole multiple that fits. A window too small for the picture shows its middle. */
    static Fit of(int pictureWidth, int pictureHeight, int windowWidth, int windowHeight) {
        int scale = Math.max(1, Math.min(windowWidth / pictureWidth, windowHeight / pictureHeight));
        return new Fit(scale, (windowWidth - pictureWidth * scale) / 2, (windowHeight - pictureHeight * scale) / 2);
    }

    /** Centres it in a part of the window: at a whole multiple, unless that would leave it much smaller than it could be. */
    static Fit inside(int pictureWidth, int pictureHeight, Box part, int unit) {
        double most = unit * Math.min(part.width() / pictureWidth, part.height() / pictureHeight);
        double scale = Math.floor(most) >= WORTH_KEEPING_WHOLE * most ? Math.floor(most) : most;
        return new Fit(scale, (int) (unit * part.left() + (unit * part.width() - pictureWidth * scale) / 2), (int)
                (unit * part.top() + (unit * part.height() - pictureHeight * scale) / 2));
    }

    int pictureX(double windowX) {
        return (int) Math.floor((windowX - left) / scale);
    }

    int pictureY(double windowY) {
        return (int) Math.floor((windowY - top) / scale);
    }
}
