package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.level.Property;

/** Makes an entity look for the players. */
public final class Eyes {
    /** The key by which an actor's file names its cone. */
    public static final Property<String> KEY = Property.text("eyes", "");

    /** The name of an asset {@code cones/NAME.toml}. */
    public String cone = "guard";

    /** Which of the cone's variants is in use, by what the entity is doing, such as {@code chase}. */
    public String activity = "";

    /** Which of the cone's alert modifiers is in use. */
    public String alert = "relaxed";

    /** The light below which a target is unseen, before the area's and the alert's modifiers. */
    public double threshold = 50;

    /** Degrees clockwise from the way that the body faces. */
    public double turn;

    /** Whether they see nothing at all. */
    public boolean shut;

    /** The player whom it attends to. It stays with one for as long as they are in sight. */
    public Entity target = Entity.NONE;

    /** Whether a link of {@link Glimpse} has hidden the target, so that it will look at the next player in sight. */
    public boolean deceived;

    /** Whether it sees its target in this tick. The {@code sight} slot's provider decides. */
    public boolean sees;

    /** How close it is to seeing, from 0 to 1. */
    public double suspicion;
}
