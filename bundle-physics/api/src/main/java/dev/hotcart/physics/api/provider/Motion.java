package dev.hotcart.physics.api.provider;

/** What every provider remembers about a body between ticks. Each provider extends it, with fields of its own or none. */
public abstract class Motion {
    /** The tick that the provider expects to run next. Any other means that it is taking over from another. */
    public long nextTick = -1;

    /** For how many more ticks on the ground left and right are ignored. */
    public int lockTicks;

    /** For how many more ticks a jump is allowed after walking off the ground. The provider counts them. */
    public int coyoteTicks;

    /** Whether the body is in a jump of its own, and was not merely thrown or dropped. */
    public boolean jumping;

    /** Whether this jump has had its air move. */
    public boolean airMoveUsed;

    /** The speed that an air move has it jump again with when it lands, in pixels per tick, or 0. */
    public double bounceSpeed;

    /** Whether the latest press of down has already made it crouch or roll. */
    public boolean downUsed;

    /** Whether it is steering against its motion on the ground. */
    public boolean skidding;

    /** Whether it is steering into a wall on the ground. */
    public boolean pushing;

    /** Ends a jump's own rules, as a landing or a push does. Override it to end yours too. */
    public void endJump() {
        jumping = false;
        airMoveUsed = false;
        bounceSpeed = 0;
    }

    /** Ends whatever the body was doing, because somebody else has moved it. Override it to end yours too. */
    public void forget() {
        endJump();
        lockTicks = 0;
        coyoteTicks = 0;
        skidding = false;
        pushing = false;
    }
}
