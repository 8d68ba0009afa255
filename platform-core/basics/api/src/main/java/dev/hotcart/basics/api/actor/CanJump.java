package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The question "can this actor jump at all?", which a mover's {@code jump} ability answers. A bundle that has
 * {@linkplain Claim claimed} a body asks it before a jump of its own, so that {@code disable jump} holds there too.
 */
public final class CanJump implements Personal {
    public Entity entity = Entity.NONE;
    public boolean able;

    /** Starts again for an entity that cannot. */
    public CanJump of(Entity actor) {
        entity = actor;
        able = false;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
