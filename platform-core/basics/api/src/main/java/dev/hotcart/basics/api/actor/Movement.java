package dev.hotcart.basics.api.actor;

/** The states of {@link StateMachine#MOVEMENT} that more than one bundle uses. A bundle may add its own. */
public final class Movement {
    public static final String GROUNDED = "grounded";
    public static final String AIRBORNE = "airborne";
    public static final String CROUCHING = "crouching";
    public static final String ROLLING = "rolling";

    /** Knocked back by a blow. */
    public static final String HURT = "hurt";

    public static final String DEAD = "dead";

    /** On a flight of stairs. */
    public static final String STAIRS = "stairs";

    /** On a rope. */
    public static final String ROPE = "rope";

    /** Held by a guard. */
    public static final String GRABBED = "grabbed";

    private Movement() {}
}
