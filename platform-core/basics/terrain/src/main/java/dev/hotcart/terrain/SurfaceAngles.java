package dev.hotcart.terrain;

import dev.hotcart.basics.api.terrain.Direction;
import java.util.Arrays;

/**
 * Finds the edge that forms the surface at a pixel, and remembers recent answers.
 *
 * <p>It is the first edge on the way from the centre of the free pixel to the centre of the solid one. That way starts
 * outside every shape, so the edge cannot be buried in a neighbour: where a slope thins to less than a pixel over the
 * tile beneath it, the angle is still the slope's.
 *
 * <p>An angle that a shape states is that of its slope, and not of its back, its underside or a cliff at its end. So it
 * counts only for an edge that faces its way, and for an upright edge in a gentle slope only if that is a low step.
 */
final class SurfaceAngles implements Outline.Visitor {
    private static final int REMEMBERED = 1 << 15;
    private static final int COORDINATE_BITS = 30;
    private static final short UNKNOWN = -1;

    /** Added to an angle that was stated, and not drawn. */
    static final int STATED = Angles.TURN;

    /** The tallest upright edge, in pixels, that is a step in a gentle slope. */
    private static final int TALLEST_STEP = 4;

    private final Outlines outlines;
    private final long[] questions = new long[REMEMBERED];
    private final short[] answers = new short[REMEMBERED];

    private int planes;
    private Direction direction = Direction.DOWN;
    private double freeX;
    private double freeY;
    private double nearest;
    private int angle;
    private int stated;

    /** What the outline in hand states. */
    private int stating;

    SurfaceAngles(Outlines outlines) {
        this.outlines = outlines;
        Arrays.fill(answers, UNKNOWN);
    }

    /** The angle, with {@link #STATED} added if it is. */
    int at(Raster raster, int layer, boolean withOneWay, int x, int y, Direction towards) {
        int way = Angles.facing(towards) / 16 + Solidity.plane(layer, withOneWay);
        long mask = (1L << COORDINATE_BITS) - 1;
        long question = ((long) way << COORDINATE_BITS | (x & mask)) << COORDINATE_BITS | (y & mask);
        int slot = (Cells.hash(x, y) + way) & (REMEMBERED - 1);
        if (answers[slot] == UNKNOWN || questions[slot] != question) {
            planes = 1 << Solidity.plane(layer, false) | 1 << Solidity.plane(layer, withOneWay);
            if (!isSet(raster, x, y)) {
                planes = 1 << Solidity.Sides.ALL_BUT_TOP.plane(layer);
            }
            search(x, y, towards);
            answers[slot] = (short) (isOnSlope(raster, x, y) ? stated + STATED : angle);
            questions[slot] = question;
        }
        return answers[slot];
    }

    private void search(int x, int y, Direction towards) {
        direction = towards;
        freeX = x + 0.5 - towards.x();
        freeY = y + 0.5 - towards.y();
        nearest = 1 + Pixels.HAIR;
        angle = Angles.facing(towards);
        stated = StatedAngle.NONE;
        outlines.visit(freeX - 1, freeY - 1, freeX + 1, freeY + 1, this);
    }

    /** Whether the edge that was found is part of the slope whose angle its shape states. */
    private boolean isOnSlope(Raster raster, int x, int y) {
        if (stated == StatedAngle.NONE) {
            return false;
        }
        int obliqueness = Angles.obliqueness(stated, direction);
        if (obliqueness >= Angles.TURN / 4) {
            return false;
        }
        return direction.x() == 0
                || obliqueness <= Angles.TURN / 8
                || uprightRows(raster, x, y, -1) + 1 + uprightRows(raster, x, y, 1) <= TALLEST_STEP;
    }

    /** For how many more rows, up or down, the surface stays in this column. */
    private int uprightRows(Raster raster, int x, int y, int way) {
        int rows = 0;
        for (int row = y + way;
                rows < TALLEST_STEP && isSet(raster, x, row) && !isSet(raster, x - direction.x(), row);
                row += way) {
            rows++;
        }
        return rows;
    }

    private boolean isSet(Raster raster, int x, int y) {
        for (int plane = 0; plane < Solidity.PLANES; plane++) {
            if ((planes >> plane & 1) != 0 && raster.isSet(plane, x, y)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void visit(Outline outline, double originX, double originY) {
        if ((outline.planes & planes) == 0) {
            return;
        }
        stating = outline.angle;
        double x = originX - freeX;
        double y = originY - freeY;
        for (int from = outline.corners() - 1, to = 0; to < outline.corners(); from = to++) {
            consider(x + outline.x(from), y + outline.y(from), x + outline.x(to), y + outline.y(to));
        }
    }

    /** Takes an edge whose ends are relative to the free pixel's centre. */
    private void consider(double x1, double y1, double x2, double y2) {
        double aside1 = direction.x() == 0 ? x1 : y1;
        double aside2 = direction.x() == 0 ? x2 : y2;
        if ((aside1 <= 0) == (aside2 <= 0)) {
            return;
        }
        double ahead1 = x1 * direction.x() + y1 * direction.y();
        double ahead2 = x2 * direction.x() + y2 * direction.y();
        double crossing = ahead1 + (ahead2 - ahead1) * aside1 / (aside1 - aside2);
        // Of two edges in one place, one that states its angle wins.
        boolean winsTie = crossing == nearest && stated == StatedAngle.NONE && stating != StatedAngle.NONE;
        if (crossing >= -Pixels.HAIR && (crossing < nearest || winsTie)) {
            nearest = crossing;
            stated = stating;
            angle = Angles.ofEdge(x2 - x1, y2 - y1, direction);
        }
    }
}
