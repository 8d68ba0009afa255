package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/** The chain that is run each tick for a body with {@link Weight}, starting from its figures. Water scales them. */
public final class Fall implements Personal {
    public Entity entity = Entity.NONE;

    /** In pixels per tick, each tick. */
    public double gravity;

    /** The fastest fall, in pixels per tick. */
    public double fallLimit;

    /** The share of its speed across that the body moves by. */
    public double pace;

    /** Starts again for an entity, in the air. */
    public Fall of(Entity body, Weight weight) {
        entity = body;
        gravity = weight.gravity;
        fallLimit = weight.fallLimit;
        pace = 1;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
