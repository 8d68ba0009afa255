package dev.hotcart.momentum;

import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.provider.Motion;

/** What momentum movement remembers about a body. Positions and speeds are in {@link Units} unless they say not. */
final class MomentumMotion extends Motion {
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

    /** Whether it jumped from a roll, and so has the sensors of a standing body until it lands. */
    boolean rollJump;

    /** Whether it cannot steer in the air. */
    boolean committed;

    /** For how many ticks a second press of jump has been held. */
    int dropTicks;

    /** Whether a press of jump would start a spin dash. */
    boolean poised;

    boolean revving;
    int charge;

    /** At rest, -1 while looking up and 1 while crouching. */
    int gaze;

    Chase.Trail trail = new Chase.Trail();

    @Override
    public void endJump() {
        super.endJump();
        committed = false;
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

    @Override
    public void forget() {
        super.forget();
        leaveFeet();
        rollJump = false;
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
