package dev.hotcart.basics.api.actor;

/** The names of the standard actions and axes. Bundles may declare more. */
public final class Actions {
    public static final String LEFT = "left";
    public static final String RIGHT = "right";
    public static final String UP = "up";
    public static final String DOWN = "down";
    public static final String JUMP = "jump";
    public static final String ATTACK = "attack";
    public static final String SUB = "sub";
    public static final String CYCLE = "cycle";
    public static final String INTERACT = "interact";
    public static final String ITEM = "item";
    public static final String NEXT_ITEM = "nextItem";
    public static final String PAUSE = "pause";
    public static final String CONFIRM = "confirm";
    public static final String BACK = "back";

    /** Takes a free seat, or gives it up, in a game that has more seats than players. */
    public static final String JOIN = "join";

    /** The axes of the left stick, which press the four directions. */
    public static final String MOVE_X = "move-x";

    public static final String MOVE_Y = "move-y";

    private Actions() {}
}
