package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/** The question "does this body attract rings?". Ask it every tick: the answer stops when its cause does. */
public final class Magnet implements Personal {
    public Entity entity = Entity.NONE;

    public boolean attracts;

    /** Starts again for an entity: not attracting. */
    public Magnet of(Entity body) {
        entity = body;
        attracts = false;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
