package dev.hotcart.momentum;

import dev.hotcart.api.Named;
import dev.hotcart.basics.api.terrain.Direction;

/** What momentum movement remembers about a body. Positions and speeds are in {@link Units} unless they say not. */
@Named("momentumMotion")
final class Motion {
    /** The tick that momentum expects to run next. Any other means that it is taking over from another provider. */
    long nextTick = -1;

    /** The body as momentum left it. A difference at the next tick is somebody else's doing. */
    long x;

    long y;
    int xsp;
    int ysp;
    boolean submerged;

    /** The speed along the ground, positive to the right on a floor. */
    int gsp;

    /** The same in pixels per tick, for scripts to read and set. */
    double groundSpeed;

    /** For how many more ticks on the ground left and right are ignored. */
    int lockTicks;

    int coyoteTicks;

    /** Whether it is in a jump of its own, which letting go cuts short. */
    boolean jumping;

    /** Whether it jumped from a roll, and so has the sensors of a standing body until it lands. */
    boolean rollJump;

    /** Whether it cannot steer in the air. */
    boolean committed;

    boolean airMoveUsed;

    /** The speed that it jumps again with when it lands, in pixels per tick, or 0. */
    double bounceSpeed;

    /** For how many ticks a second press of jump has been held. */
    int dropTicks;

    /** Whether a press of jump would start a spin dash. */
    boolean poised;

    boolean revving;
    int charge;

    boolean skidding;
    boolean pushing;

    /** At rest, -1 while looking up and 1 while crouching. */
    int gaze;

    Chase.Trail trail = new Chase.Trail();

    void endJump() {
        jumping = false;
        committed = false;
        airMoveUsed = false;
        bounceSpeed = 0;
        dropTicks = 0;
    }

    /** Ends all that only a body on its feet does. */
    void leaveFeet() {
        poised = false;
        revving = false;
        charge = 0;
        skidding = false;
        pushing = false;
        gaze = 0;
    }

    void forget() {
        endJump();
        leaveFeet();
        rollJump = false;
        lockTicks = 0;
        coyoteTicks = 0;
    }

    void stop() {
        xsp = 0;
        ysp = 0;
        gsp = 0;
    }

    /** Turns the speed along a surface into a velocity. */
    void runAlong(int angle) {
        xsp = (gsp * Angles.cos(angle)) >> Units.SHIFT;
        ysp = (gsp * Angles.sin(angle)) >> Units.SHIFT;
    }

    /** Moves by whole pixels. */
    void shift(Direction direction, int pixels) {
        x += (long) direction.x() * pixels * Units.PIXEL;
        y += (long) direction.y() * pixels * Units.PIXEL;
    }
}
