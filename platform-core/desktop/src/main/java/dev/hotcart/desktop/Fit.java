package dev.hotcart.desktop;

/** Where the enlarged picture lies in the window, in the window's real pixels from its top left corner. */
record Fit(int scale, int left, int top) {
    /** Centres the largest whole multiple that fits. A window too small for the picture shows its middle. */
    static Fit of(int pictureWidth, int pictureHeight, int windowWidth, int windowHeight) {
        int scale = Math.max(1, Math.min(windowWidth / pictureWidth, windowHeight / pictureHeight));
        return new Fit(scale, (windowWidth - pictureWidth * scale) / 2, (windowHeight - pictureHeight * scale) / 2);
    }

    int pictureX(double windowX) {
        return (int) Math.floor((windowX - left) / scale);
    }

    int pictureY(double windowY) {
        return (int) Math.floor((windowY - top) / scale);
    }
}
