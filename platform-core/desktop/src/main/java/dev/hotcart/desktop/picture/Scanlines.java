package dev.hotcart.desktop.picture;

import java.util.Arrays;

/**
 * Breaks lines and polygons into strips of whole pixels. Graphics cards differ in the pixels that they choose along a
 * slope; strips are the same on all, never overlap, and need no special case for a polygon that is concave.
 *
 * <p>A pixel is inside a polygon if a ray from its centre crosses an odd number of edges.
 */
final class Scanlines {
    private static final int END = -1;

    private final Quads quads;

    /** For each row, a linked list of the columns where edges cross it, from left to right. */
    private int[] firstCrossing = new int[0];

    private int[] nextCrossing = new int[256];
    private int[] column = new int[256];
    private int crossings;
    private int topRow;
    private int bottomRow;
    private boolean finite;

    Scanlines(Quads quads) {
        this.quads = quads;
    }

    /** Draws a line between two whole pixels, with one pixel for each step along its longer axis. */
    void line(double x1, double y1, double x2, double y2, int argb) {
        if (!Double.isFinite(x2 - x1) || !Double.isFinite(y2 - y1)) {
            return;
        }
        quads.plain();
        boolean steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
        if (steep) {
            walk(y1, x1, y2, x2, true, argb);
        } else {
            walk(x1, y1, x2, y2, false, argb);
        }
    }

    private void walk(double along1, double across1, double along2, double across2, boolean steep, int argb) {
        if (along1 > along2) {
            walk(along2, across2, along1, across1, steep, argb);
            return;
        }
        long clip = quads.clip();
        int first = (int) Math.max(along1, steep ? Clip.top(clip) : Clip.left(clip));
        int last = (int) Math.min(along2, (steep ? Clip.bottom(clip) : Clip.right(clip)) - 1);
        double length = Math.max(along2 - along1, 1);
        double rise = across2 - across1;
        for (int start = first; start <= last; ) {
            double across = across1 + QuadPen.snap((start - along1) * rise / length);
            int end = start + 1;
            while (end <= last && across1 + QuadPen.snap((end - along1) * rise / length) == across) {
                end++;
            }
            if (steep) {
                strip(across, start, across + 1, end, argb);
            } else {
                strip(start, across, end, across + 1, argb);
            }
            start = end;
        }
    }

    private void strip(double left, double top, double right, double bottom, int argb) {
        if (left < right && quads.shows(left, top, right, bottom)) {
            quads.box((float) left, (float) top, (float) right, (float) bottom, argb);
        }
    }

    /** Starts a polygon. */
    void begin() {
        if (firstCrossing.length < Clip.bottom(quads.clip())) {
            firstCrossing = new int[Clip.bottom(quads.clip())];
            Arrays.fill(firstCrossing, END);
        } else if (topRow < bottomRow) {
            Arrays.fill(firstCrossing, topRow, bottomRow, END);
        }
        topRow = firstCrossing.length;
        bottomRow = 0;
        crossings = 0;
        finite = true;
    }

    void edge(double x1, double y1, double x2, double y2) {
        if (y1 > y2) {
            // Always downwards, so that two polygons agree about an edge that they share.
            edge(x2, y2, x1, y1);
            return;
        }
        finite &= Double.isFinite(x2 - x1) && Double.isFinite(y2 - y1);
        long clip = quads.clip();
        int top = (int) Math.max(Math.ceil(y1 - 0.5), Clip.top(clip));
        int bottom = (int) Math.min(Math.ceil(y2 - 0.5), Clip.bottom(clip));
        if (!finite || top >= bottom) {
            return;
        }
        topRow = Math.min(topRow, top);
        bottomRow = Math.max(bottomRow, bottom);
        double slope = (x2 - x1) / (y2 - y1);
        for (int row = top; row < bottom; row++) {
            double x = Math.ceil(x1 + (row + 0.5 - y1) * slope - 0.5);
            cross(row, (int) Math.max(Clip.left(clip), Math.min(x, Clip.right(clip))));
        }
    }

    private void cross(int row, int x) {
        if (crossings == column.length) {
            column = Arrays.copyOf(column, crossings * 2);
            nextCrossing = Arrays.copyOf(nextCrossing, crossings * 2);
        }
        int before = END;
        int after = firstCrossing[row];
        while (after != END && column[after] < x) {
            before = after;
            after = nextCrossing[after];
        }
        int added = crossings++;
        column[added] = x;
        nextCrossing[added] = after;
        if (before == END) {
            firstCrossing[row] = added;
        } else {
            nextCrossing[before] = added;
        }
    }

    /** Fills the polygon, whose edges must have made a closed loop. */
    void fill(int argb) {
        quads.plain();
        for (int row = topRow; finite && row < bottomRow; row++) {
            for (int enter = firstCrossing[row]; enter != END; enter = nextCrossing[nextCrossing[enter]]) {
                strip(column[enter], row, column[nextCrossing[enter]], row + 1, argb);
            }
        }
    }
}
