package dev.hotcart.basics.api.actor;

/** Makes basics move a body by its velocity, under gravity and against terrain. It is for enemies and loose things. */
public final class Weight {
    /** In pixels per tick, each tick. */
    public double gravity = 0.25;

    /** The fastest fall, in pixels per tick. */
    public double fallLimit = 6;
}
