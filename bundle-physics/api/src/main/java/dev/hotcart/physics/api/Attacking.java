package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The question "does this body hurt what it touches?". A provider says yes for the animations of a ball. A body that
 * attacks strikes all round, or with its feet while it plays {@code fall}. The bundle {@code objects} asks it.
 * Basics' {@code Ram} says more, and is asked in every game.
 */
public final class Attacking implements Personal {
    public Entity entity = Entity.NONE;
    public boolean attacking;

    /** Starts again for an entity: not attacking. */
    public Attacking of(Entity body) {
        entity = body;
        attacking = false;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
