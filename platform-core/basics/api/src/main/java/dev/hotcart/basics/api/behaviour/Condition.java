package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.level.Property;

/** The question "does this condition hold?". The link that knows the word answers. */
public final class Condition extends Turn {
    /** A value that a condition may declare last. It is true if a number was written with a percent sign. */
    public static final Property<Boolean> PERCENT = Property.flag("%", false);

    public boolean holds;
}
