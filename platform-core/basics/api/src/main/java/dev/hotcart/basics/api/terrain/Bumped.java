package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * Emitted by whoever moves a body when a {@link Solid} stops it. Resting on one is not bumping.
 *
 * @param direction the way that the body was going
 */
public record Bumped(Entity entity, Entity solid, Direction direction) implements Personal {
    @Override
    public Entity subject() {
        return entity;
    }
}
