package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * Emitted by whoever moves a body when it comes down on the ground. A body that starts there does not land.
 *
 * @param speed how fast it fell, in pixels per tick
 */
public record Landed(Entity entity, double speed) implements Personal {
    @Override
    public Entity subject() {
        return entity;
    }
}
