package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;

/** What a box would stand on in one row of pixels. Of several surfaces, the most level one counts. */
final class Footing {
    int angle;
    Entity support = Entity.NONE;

    private final Surroundings around;
    private boolean found;

    /** The latest question, if its answer still holds. A walking body asks the same one three times in a move. */
    private boolean known;

    private int knownLeft;
    private int knownRight;
    private int knownRow;
    private boolean knownOneWay;

    Footing(Surroundings around) {
        this.around = around;
    }

    /** Looks in a row beneath a body with its centre at some x, and returns whether anything there would hold it. */
    boolean find(Body body, double x, int row, boolean feelsOneWay) {
        int left = Pixels.first(x - body.halfWidth);
        int right = Pixels.end(x + body.halfWidth);
        if (known && left == knownLeft && right == knownRight && row == knownRow && feelsOneWay == knownOneWay) {
            return found;
        }
        // Which block bears a body depends on just where its centre is.
        known = around.blocks.size() == 0;
        knownLeft = left;
        knownRight = right;
        knownRow = row;
        knownOneWay = feelsOneWay;
        found = false;
        support = Entity.NONE;
        for (int start = left; start < right; start += Long.SIZE) {
            considerEnds(around.raster().bits(around.plane(false), start, right, row), start, row, false);
        }
        if (feelsOneWay) {
            considerOneWay(left, right, row);
        }
        considerBlocks(left, right, row, x, feelsOneWay);
        return found;
    }

    /** Only the top of one-way terrain holds, and a slope of it does not hold feet that are already partly through. */
    private void considerOneWay(int left, int right, int row) {
        Raster raster = around.raster();
        int plane = around.plane(true);
        for (int start = left; start < right; start += Long.SIZE) {
            long bits = raster.bits(plane, start, right, row);
            if (bits != 0) {
                long tops = bits & ~raster.bits(plane, start, right, row - 1);
                considerEnds(tops, start, row, raster.anySet(plane, left, row - 1, right, row));
            }
        }
    }

    private void considerEnds(long contact, int start, int row, boolean onlyIfLevel) {
        if (contact != 0) {
            consider(start + Long.numberOfTrailingZeros(contact), row, onlyIfLevel);
            consider(start + Long.SIZE - 1 - Long.numberOfLeadingZeros(contact), row, onlyIfLevel);
        }
    }

    private void consider(int x, int row, boolean onlyIfLevel) {
        if (found && angle == 0) {
            return;
        }
        // Ground that is covered by one-way terrain is still a surface of its own.
        Raster raster = around.raster();
        int surface = raster.isSquare(x, row)
                ? 0
                : around.angle(!raster.isSet(around.plane(false), x, row), x, row, Direction.DOWN);
        if ((surface == 0 || !onlyIfLevel) && (!found || Angles.steepness(surface) < Angles.steepness(angle))) {
            found = true;
            angle = surface;
        }
    }

    /** A body that is partly on a solid rides it if its centre is over it, or if nothing else holds it. */
    private void considerBlocks(int left, int right, int row, double centre, boolean feelsOneWay) {
        for (int i = 0; i < around.blocks.size(); i++) {
            Block block = around.blocks.get(i);
            if (block.top == row && (feelsOneWay || !block.oneWay) && block.overlaps(left, row, right, row + 1)) {
                if (!found || !Angles.isWalkable(angle) || (centre >= block.left && centre < block.right)) {
                    found = true;
                    angle = 0;
                    support = block.entity;
                }
            }
        }
    }

    /** Call it when other terrain has been gathered, or the answer has been changed. */
    void forget() {
        known = false;
    }
}
