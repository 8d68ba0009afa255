package dev.hotcart.momentum;

import dev.hotcart.basics.api.terrain.Direction;
import java.util.Arrays;

/** Angles of 256 to the turn, clockwise: 0 is a floor, 0x40 a wall on the left and 0x80 a ceiling. */
final class Angles {
    static final int EIGHTH = 0x20;
    static final int QUARTER = 0x40;
    static final int HALF = 0x80;
    static final int TURN = 0x100;

    private static final int[] SINES = sines();

    private Angles() {}

    /** The sine, times 256. */
    static int sin(int angle) {
        return SINES[wrap(angle)];
    }

    static int cos(int angle) {
        return sin(angle + QUARTER);
    }

    static int wrap(int angle) {
        return angle & (TURN - 1);
    }

    /** Whether an angle is on the clockwise arc between two others, ends included. */
    static boolean within(int angle, int from, int to) {
        return wrap(angle - from) <= wrap(to - from);
    }

    /** The shorter way between two angles. */
    static int between(int one, int other) {
        return Math.min(wrap(one - other), wrap(other - one));
    }

    /** The mode: which way the feet point on a surface. The diagonals belong to the floor and the ceiling. */
    static Direction feet(int angle) {
        if (within(angle, 0xE0, 0x20)) {
            return Direction.DOWN;
        }
        if (within(angle, 0x60, 0xA0)) {
            return Direction.UP;
        }
        return wrap(angle) < HALF ? Direction.LEFT : Direction.RIGHT;
    }

    /** The angle of the surface that lies square across a direction. */
    static int facing(Direction direction) {
        return switch (direction) {
            case DOWN -> 0;
            case LEFT -> QUARTER;
            case UP -> HALF;
            case RIGHT -> HALF + QUARTER;
        };
    }

    /** Which way a speed along a surface leads, in that surface's mode. */
    static Direction ahead(int angle, int gsp) {
        return feet(facing(feet(angle)) + (gsp < 0 ? QUARTER : -QUARTER));
    }

    /** The quarter that a velocity points into. Rest counts as down. */
    static Direction heading(int xsp, int ysp) {
        int bearing = bearing(xsp, ysp);
        if (within(bearing, 0x20, 0x5F)) {
            return Direction.DOWN;
        }
        if (within(bearing, 0xA0, 0xDF)) {
            return Direction.UP;
        }
        return xsp < 0 ? Direction.LEFT : Direction.RIGHT;
    }

    /** A vector's angle, where 0 is to the right. */
    private static int bearing(int x, int y) {
        long across = Math.abs((long) x);
        long down = Math.abs((long) y);
        if (across == 0 && down == 0) {
            return QUARTER;
        }
        long ratio = TURN * Math.min(across, down) / Math.max(across, down);
        int octant = (int) Math.round(StrictMath.atan(ratio / (double) TURN) * HALF / Math.PI);
        int quadrant = down < across ? octant : QUARTER - octant;
        int half = x < 0 ? HALF - quadrant : quadrant;
        return wrap(y < 0 ? -half : half);
    }

    private static int[] sines() {
        int[] sines = new int[TURN];
        Arrays.setAll(sines, angle -> (int) (Units.PIXEL * StrictMath.sin(angle * Math.PI / HALF)));
        // The classic table has these two irregular entries, and runs that cross them depend on it.
        sines[0x93] = -117;
        sines[0xED] = -117;
        return sines;
    }
}
