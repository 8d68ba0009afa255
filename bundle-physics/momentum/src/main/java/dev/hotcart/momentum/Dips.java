package dev.hotcart.momentum;

import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;

/**
 * Keeps a body upright where two faces meet below it.
 *
 * <p>The classic rules lay a body along a steep face and jump it square to that, which in a V leads into the other
 * face. So where there is no room to lie along a face, the body slides down it upright, and at the bottom it stands as
 * if on level ground. Gentle slopes that state their angle are classic terrain, and keep the classic rules.
 */
final class Dips {
    /** How much room a body needs across a dip, beyond its height, to lie along one side. */
    private static final int CLEARANCE = 4;

    /** Faces that lean together by less than this angle are a shaft or a tube. */
    private static final int LEAST_TAPER = 2;

    /** How near the other side is, in pixels, when the body is at the bottom. */
    private static final int TOUCHING = 1;

    private final Runner runner;
    private final Sensors sensors;

    Dips(Runner runner) {
        this.runner = runner;
        this.sensors = runner.sensors;
    }

    /** Whether a surface faces upward, but is so steep that feet on it point sideways. */
    static boolean isSteep(int angle) {
        return steepness(angle) > Angles.EIGHTH && steepness(angle) <= Angles.QUARTER;
    }

    /** Whether a face is steep, and another comes so near that the body could not lie along it. */
    boolean isNarrow(int angle) {
        if (!isSteep(angle) || !runner.feel.standsInDips.getAsBoolean()) {
            return false;
        }
        Direction across = downhill(angle);
        int behind = sensors.beside(Sensors.opposite(across), sensors.ankle()).distance;
        Sensors.Contact other = sensors.beside(across, sensors.ankle());
        int width = behind + other.distance + 2 * sensors.wallReach();
        return width < runner.size.height() + CLEARANCE
                && steepness(other.angle) > Angles.EIGHTH
                && steepness(angle) + steepness(other.angle) <= Angles.HALF - LEAST_TAPER;
    }

    /** Moves falling feet aside, off the steep face that they are in, and returns what they are still in or above. */
    Sensors.Contact slideDown(Sensors.Contact face, int deepestInOneWay) {
        MomentumMotion motion = runner.motion;
        Direction way = downhill(face.angle);
        Sensors.Contact floor = face;
        for (int pixels = 0; pixels < Sensors.REACH && floor.distance < 0; pixels++) {
            if (!isSteep(floor.angle) || downhill(floor.angle) != way || sensors.wall(way).distance <= 0) {
                break;
            }
            int before = floor.distance;
            motion.shift(way, 1);
            if (sensors.floor(Direction.DOWN, deepestInOneWay).distance < before) {
                motion.shift(way, -1);
                motion.xsp = 0;
                return sensors.floor(Direction.DOWN, deepestInOneWay);
            }
            floor = sensors.floor(Direction.DOWN, deepestInOneWay);
        }
        motion.xsp = 0;
        return floor;
    }

    /** After a move on the ground, rights a body that has run into a dip. A ball at speed is in a tube, and rolls on. */
    void settle(boolean wasUpright) {
        Body body = runner.body;
        MomentumMotion motion = runner.motion;
        int angle = body.angle;
        if (!body.grounded || steepness(angle) < Ground.SLIP_FROM) {
            return;
        }
        if (isSteep(angle)) {
            if ((isSlow() || !runner.isCurled()) && isNarrow(angle)) {
                stepOff(angle);
            }
        } else if (isWedgedOnSlope()) {
            body.angle = 0;
            if (!wasUpright) {
                motion.stop();
            }
        }
    }

    /** The angle to jump square to. It is level where the slope's own would only lead into the other side. */
    int takeoffAngle() {
        return isWedgedOnSlope() ? 0 : runner.body.angle;
    }

    private void stepOff(int angle) {
        MomentumMotion motion = runner.motion;
        runner.body.angle = 0;
        Sensors.Contact floor = sensors.floor(Direction.DOWN, Sensors.DEEPEST);
        boolean touches = floor.distance <= 0;
        if (touches && floor.distance > -Sensors.REACH) {
            runner.backOut(floor, Direction.DOWN);
        }
        if (touches && isClosed(downhill(angle))) {
            motion.stop();
        } else {
            runner.fly();
        }
    }

    private boolean isWedgedOnSlope() {
        int angle = runner.body.angle;
        return angle != 0
                && steepness(angle) <= Angles.EIGHTH
                && isSlow()
                && runner.feel.standsInDips.getAsBoolean()
                && !sensors.floor(Direction.DOWN, Sensors.DEEPEST).stated
                && isClosed(downhill(angle));
    }

    /** Whether an upright body has a wall at its side, or a face that it would slip on at its foot. */
    private boolean isClosed(Direction way) {
        if (sensors.beside(way, 0).distance <= TOUCHING) {
            return true;
        }
        Sensors.Contact other = sensors.beside(way, sensors.halfHeight());
        return other.distance <= TOUCHING && steepness(other.angle) >= Ground.SLIP_FROM;
    }

    private boolean isSlow() {
        return Math.abs(runner.motion.gsp) < Ground.SLIP_BELOW;
    }

    private static int steepness(int angle) {
        return Angles.between(angle, 0);
    }

    private static Direction downhill(int angle) {
        return angle < Angles.HALF ? Direction.RIGHT : Direction.LEFT;
    }
}
