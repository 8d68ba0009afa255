package dev.hotcart.api.core;

/** A canvas's camera: which whole pixels of the level are drawn, and how they lie in the picture. */
public final class Projection {
    private static final double LEAST_ZOOM = 0.125;
    private static final double MOST_ZOOM = 16;

    /** A smooth camera draws this many pixels beyond each edge, since a pen may nudge them into sight. */
    private static final int MARGIN = 1;

    private int left;
    private int top;
    private double insetX;
    private double insetY;
    private double zoom = 1;
    private boolean smooth;

    public void aim(double exactLeft, double exactTop, double newZoom, boolean isSmooth) {
        if (!(newZoom >= LEAST_ZOOM && newZoom <= MOST_ZOOM) || !Double.isFinite(exactLeft + exactTop)) {
            throw new IllegalArgumentException("A camera at " + exactLeft + ", " + exactTop + " with a zoom of "
                    + newZoom + " shows nothing; give it a place, and a zoom from 1/8 to 16");
        }
        zoom = newZoom;
        smooth = isSmooth;
        left = smooth ? (int) Math.floor(exactLeft) - MARGIN : (int) Math.round(exactLeft);
        top = smooth ? (int) Math.floor(exactTop) - MARGIN : (int) Math.round(exactTop);
        insetX = smooth ? exactLeft - left : 0;
        insetY = smooth ? exactTop - top : 0;
    }

    /** Moves the corner, and keeps the zoom and the inset. */
    public void move(int newLeft, int newTop) {
        left = newLeft;
        top = newTop;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    /** How far inside the drawn pixels the picture begins. */
    public double insetX() {
        return insetX;
    }

    public double insetY() {
        return insetY;
    }

    public double zoom() {
        return zoom;
    }

    public boolean isSmooth() {
        return smooth;
    }

    /** How many of the level's pixels are drawn for so many of the picture's. */
    public int span(int pixels) {
        return (int) Math.ceil(pixels / zoom) + (smooth ? 2 * MARGIN + 1 : 0);
    }

    public double worldX(double screenX) {
        return left + insetX + screenX / zoom;
    }

    public double worldY(double screenY) {
        return top + insetY + screenY / zoom;
    }
}
