package dev.hotcart.arcade;

/** What arcade movement remembers about a body between ticks, beyond the body itself. */
final class ArcadeMotion {
    /** The tick that arcade expects to run next. Any other means that it is taking over from another provider. */
    long nextTick = -1;

    /** For how many more ticks a jump is allowed after walking off the ground. */
    int coyoteTicks;

    /** Whether it is rising from a jump that letting go would cut short. */
    boolean jumping;

    /** Whether it is in a jump that has not had its air move. */
    boolean hasAirMove;

    /** The speed that an air move has it jump again with when it lands, or 0. */
    double bounceSpeed;

    /** For how many more ticks on the ground it ignores left and right. */
    int lockTicks;

    /** For how many more ticks it falls through one-way terrain. */
    int dropTicks;

    /** In the air, the part of {@code vx} that came from a moving platform. Steering leaves it alone. */
    double drift;

    /** The upward speed of the platform that it last stood on, which a jump adds to its own. */
    double lift;

    /** Whether it is steering against its motion on the ground. */
    boolean skidding;

    /** Whether it is steering into a wall on the ground. */
    boolean pushing;

    void forget() {
        coyoteTicks = 0;
        jumping = false;
        hasAirMove = false;
        bounceSpeed = 0;
        lockTicks = 0;
        dropTicks = 0;
        drift = 0;
        lift = 0;
        skidding = false;
        pushing = false;
    }
}
