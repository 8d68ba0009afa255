package dev.hotcart.guards.hearing;

import dev.hotcart.api.host.Pen;

/** The shapes that sound is drawn with. */
final class Waves {
    private static final int FRONT_PIECES = 48;
    private static final double FRONT_DEPTH = 18;
    private static final int RIPPLE_PIECES = 4;
    private static final double RIPPLE_SPACING = 4.5;
    private static final double RIPPLE_WIDTH = 2;

    /** How far a ripple opens to each side of its direction, in radians. */
    private static final double RIPPLE_OPENING = 0.7;

    private Waves() {}

    /** A round wave, which fades away behind its front. */
    static void front(Pen pen, double x, double y, double radius, int argb) {
        double step = 2 * Math.PI / FRONT_PIECES;
        for (int i = 0; i < FRONT_PIECES; i++) {
            piece(pen, x, y, i * step, step, Math.max(0, radius - FRONT_DEPTH), argb & 0xFFFFFF, radius, argb);
        }
    }

    /** Short arcs, one outside the other, as beside a loudspeaker. */
    static void ripples(Pen pen, double x, double y, double angle, double radius, int count, int argb) {
        double step = 2 * RIPPLE_OPENING / RIPPLE_PIECES;
        for (int ripple = 0; ripple < count; ripple++) {
            double inner = radius + ripple * RIPPLE_SPACING;
            for (int i = 0; i < RIPPLE_PIECES; i++) {
                piece(pen, x, y, angle - RIPPLE_OPENING + i * step, step, inner, argb, inner + RIPPLE_WIDTH, argb);
            }
        }
    }

    private static void piece(
            Pen pen, double x, double y, double from, double span, double near, int inside, double far, int outside) {
        double x1 = Math.cos(from);
        double y1 = Math.sin(from);
        double x2 = Math.cos(from + span);
        double y2 = Math.sin(from + span);
        pen.triangle(
                x + near * x1,
                y + near * y1,
                inside,
                x + far * x1,
                y + far * y1,
                outside,
                x + far * x2,
                y + far * y2,
                outside);
        pen.triangle(
                x + near * x1,
                y + near * y1,
                inside,
                x + far * x2,
                y + far * y2,
                outside,
                x + near * x2,
                y + near * y2,
                inside);
    }
}
