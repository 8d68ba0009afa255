package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.level.Property;

/** The shipped words and values that more than one bundle uses. */
public final class Moves {
    public static final String CHASE = "chase";
    public static final String SEES = "sees";
    public static final String HEARS = "hears";

    /** The system in which actors with weight decide, to order a part against. */
    public static final String THINK = "actors.think";

    public static final Property<Double> SPEED = Property.number("speed", 0.5, 0, 64);
    public static final Property<Integer> RANGE = Property.integer("range", 128, 0, 9999);
    public static final Property<Integer> PATROL = Property.integer("patrol", 64, 0, 9999);

    /** Whether a chase looks for a way round, and whether that may lead through doors. */
    public static final Property<Boolean> PATH = Property.flag("path", true);

    public static final Property<Boolean> OPENS_DOORS = Property.flag("opensDoors", false);

    private Moves() {}
}
