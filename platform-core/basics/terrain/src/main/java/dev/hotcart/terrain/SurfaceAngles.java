package dev.hotcart.terrain;

import dev.hotcart.basics.api.terrain.Direction;
import java.util.Arrays;

/**
 * Finds the edge that forms the surface at a pixel, and remembers recent answers.
 *
 * <p>It is the first edge on the way from the centre of the free pixel to the centre of the solid one. That way starts
 * outside every shape, so the edge cannot be buried in a neighbour: where a slope thins to less than a pixel over the
 * tile beneath it, the angle is still the slope's.
 */
final class SurfaceAngles implements Outline.Visitor {
    private static final int REMEMBERED = 1 << 15;
    private static final int COORDINATE_BITS = 30;
    private static final short UNKNOWN = -1;

    private final Outlines outlines;
    private final long[] questions = new long[REMEMBERED];
    private final short[] answers = new short[REMEMBERED];

    private int planes;
    private Direction direction = Direction.DOWN;
    private double freeX;
    private double freeY;
    private double nearest;
    private int angle;

    SurfaceAngles(Outlines outlines) {
        this.outlines = outlines;
        Arrays.fill(answers, UNKNOWN);
    }

    int at(int layer, boolean withOneWay, int x, int y, Direction towards) {
        int way = Angles.facing(towards) / 64 * Solidity.PLANES + Solidity.plane(layer, withOneWay);
        long mask = (1L << COORDINATE_BITS) - 1;
        long question = ((long) way << COORDINATE_BITS | (x & mask)) << COORDINATE_BITS | (y & mask);
        int slot = (Cells.hash(x, y) + way) & (REMEMBERED - 1);
        if (answers[slot] == UNKNOWN || questions[slot] != question) {
            planes = 1 << Solidity.plane(layer, false) | 1 << Solidity.plane(layer, withOneWay);
            answers[slot] = (short) search(x, y, towards);
            questions[slot] = question;
        }
        return answers[slot];
    }

    private int search(int x, int y, Direction towards) {
        direction = towards;
        freeX = x + 0.5 - towards.x();
        freeY = y + 0.5 - towards.y();
        nearest = 1 + Pixels.HAIR;
        angle = Angles.facing(towards);
        outlines.visit(freeX - 1, freeY - 1, freeX + 1, freeY + 1, this);
        return angle;
    }

    @Override
    public void visit(Outline outline, double originX, double originY) {
        if ((outline.planes & planes) == 0) {
            return;
        }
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
        if (crossing >= -Pixels.HAIR && crossing < nearest) {
            nearest = crossing;
            angle = Angles.ofEdge(x2 - x1, y2 - y1, direction);
        }
    }
}
