package dev.hotcart.stealth.api;

/** Marks a guard, and shows what its brain is doing. */
public final class Guard {
    public static final String KIND = "guard";

    public static final String IDLE = "idle";

    /** Going to look at a place. */
    public static final String INVESTIGATE = "investigate";

    public static final String CHASE = "chase";
    public static final String GRAB = "grab";

    /** Running on past the place where it lost the player. */
    public static final String OVERSHOOT = "overshoot";

    public static final String SEARCH = "search";

    /** Going back to its post. */
    public static final String RETURN = "return";

    /** Lying where it was taken down, for good. */
    public static final String DOWN = "down";

    /** One of the constants, or a state of another brain's. */
    public String state = IDLE;

    /** Where it stands when it has nothing to do: the centre of its body. */
    public double postX;

    public double postY;
}
