package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/** Emitted when a body jumps. */
public record Jumped(Entity entity) implements Personal {
    @Override
    public Entity subject() {
        return entity;
    }
}
