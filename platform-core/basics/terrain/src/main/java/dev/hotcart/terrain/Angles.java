package dev.hotcart.terrain;

import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;

/** Surface angles: 256 to the turn, clockwise from a floor. */
final class Angles {
    static final int TURN = 256;

    private Angles() {}

    /** The angle of a surface that is met square on by something going this way. */
    static int facing(Direction direction) {
        return switch (direction) {
            case DOWN -> 0;
            case LEFT -> TURN / 4;
            case UP -> TURN / 2;
            case RIGHT -> TURN * 3 / 4;
        };
    }

    /** The angle of an edge, given either way round, that is met by something going this way. */
    static int ofEdge(double dx, double dy, Direction direction) {
        double sign = Math.signum(dx * direction.y() - dy * direction.x());
        double turns = StrictMath.atan2(sign * dy, sign * dx) / (2 * Math.PI);
        return Math.floorMod((int) Math.rint(turns * TURN), TURN);
    }

    static int ofDegrees(double degrees) {
        return Math.floorMod((int) Math.rint(degrees % 360 * TURN / 360), TURN);
    }

    /** How far a surface is from being met square on by something going this way. */
    static int obliqueness(int angle, Direction direction) {
        return steepness(Math.floorMod(angle - facing(direction), TURN));
    }

    /** How far a surface is from level, whichever way it leans. */
    static int steepness(int angle) {
        return Math.min(angle, TURN - angle);
    }

    static boolean isWalkable(int angle) {
        return steepness(angle) <= Move.STEEPEST_SLOPE;
    }

    /** -1 if a floor descends to the left, and 1 if to the right. */
    static int downhill(int angle) {
        return angle < TURN / 2 ? 1 : -1;
    }
}
