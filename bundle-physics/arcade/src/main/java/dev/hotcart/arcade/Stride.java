package dev.hotcart.arcade;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.physics.api.Gait;

/** The chain through which the abilities say what a body wishes to do in this tick. None of them moves it. */
final class Stride {
    final Claim claim = new Claim();
    final Gait gait = new Gait();

    Entity entity = Entity.NONE;

    /** -1 for left, 1 for right, 0 for neither. */
    int steering;

    boolean crouches;
    boolean rolls;
    boolean jumps;

    /** Multiplies the speed of the jump. */
    double jumpStrength;

    /** Whether jump was pressed in this tick, and no takeoff came of it. */
    boolean triesAirMove;

    boolean dropsThrough;

    /** Starts again for an entity, with no wishes. */
    Stride of(Entity body) {
        entity = body;
        steering = 0;
        crouches = false;
        rolls = false;
        jumps = false;
        jumpStrength = 1;
        triesAirMove = false;
        dropsThrough = false;
        return this;
    }

    boolean isClaimed() {
        return claim.steering || claim.turning || claim.jumping || claim.stance || claim.motion;
    }
}
