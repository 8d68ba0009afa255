package dev.hotcart.desktop.picture;

/** A clockwise rotation around a pivot, with y down. */
final class Turn {
    private double cos = 1;
    private double sin;
    private double pivotX;
    private double pivotY;

    void none() {
        cos = 1;
        sin = 0;
    }

    void set(double degrees, double x, double y) {
        double radians = Math.toRadians(degrees % 360);
        cos = Math.cos(radians);
        sin = Math.sin(radians);
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        pivotX = x;
        pivotY = y;
    }

    boolean isNone() {
        return cos == 1 && sin == 0;
    }

    /** Whether it turns by whole quarters, which keeps pixels square. */
    boolean isSquare() {
        return cos == 0 || sin == 0;
    }

    double cos() {
        return cos;
    }

    double sin() {
        return sin;
    }

    double x(double x, double y) {
        return isNone() ? x : pivotX + (x - pivotX) * cos - (y - pivotY) * sin;
    }

    double y(double x, double y) {
        return isNone() ? y : pivotY + (x - pivotX) * sin + (y - pivotY) * cos;
    }
}
