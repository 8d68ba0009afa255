package dev.hotcart.level;

/** Takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy). */
record Affine(double xx, double xy, double dx, double yx, double yy, double dy) {
    static final Affine IDENTITY = stretch(1, 1, 0, 0);
    static final Affine TRANSPOSE = new Affine(0, 1, 0, 1, 0, 0);

    private static final double[] QUARTER_SINES = {0, 1, 0, -1};

    /** Scales, then shifts. */
    static Affine stretch(double scaleX, double scaleY, double shiftX, double shiftY) {
        return new Affine(scaleX, 0, shiftX, 0, scaleY, shiftY);
    }

    static Affine shift(double x, double y) {
        return stretch(1, 1, x, y);
    }

    /** Clockwise around the origin. Quarter turns are exact, so that a turned wall stays upright. */
    static Affine turn(double degrees) {
        double sin = sine(degrees);
        double cos = sine(degrees + 90);
        return new Affine(cos, -sin, 0, sin, cos, 0);
    }

    static double sine(double degrees) {
        return degrees % 90 == 0
                ? QUARTER_SINES[Math.floorMod((long) (degrees / 90), 4)]
                : StrictMath.sin(StrictMath.toRadians(degrees % 360));
    }

    Affine then(Affine next) {
        return new Affine(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.x(dx, dy),
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.y(dx, dy));
    }

    /** Adding zero turns a negative zero into the plain one, which hashes and compares differently. */
    double x(double x, double y) {
        return xx * x + xy * y + dx + 0.0;
    }

    double y(double x, double y) {
        return yx * x + yy * y + dy + 0.0;
    }
}
