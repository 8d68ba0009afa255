package dev.hotcart.basics.api.item;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The question "what would this actor use by pressing {@code interact}?". Its last link picks the nearest {@link
 * Interactable} in reach, unless the actor's steering or motion is claimed. Asking changes nothing.
 */
public final class Reach implements Personal {
    public Entity actor = Entity.NONE;

    /** The answer: an entity that has an {@link Interactable}, or {@link Entity#NONE}. */
    public Entity target = Entity.NONE;

    /** Starts again for an actor, with nothing in reach. */
    public Reach of(Entity user) {
        actor = user;
        target = Entity.NONE;
        return this;
    }

    @Override
    public Entity subject() {
        return actor;
    }
}
