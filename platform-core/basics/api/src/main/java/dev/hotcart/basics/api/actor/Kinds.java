package dev.hotcart.basics.api.actor;

/** The kinds that one bundle defines and others look for. See also {@link Player#KIND}. */
public final class Kinds {
    /** A shape of terrain. */
    public static final String SOLID = "solid";

    public static final String CAMERA_ZONE = "camera-zone";

    /** A solid that opens when it is activated. Those who find paths open it, and it muffles sound. */
    public static final String DOOR = "door";

    /** A flight of stairs, which those who find paths can take. */
    public static final String STAIRS = "stairs";

    public static final String ROPE = "rope";

    private Kinds() {}
}
