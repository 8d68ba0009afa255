package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.Entity;

/** The question "is this actor in the middle of something?", such as an attack. If so it stands, and its state waits. */
public final class Busy {
    public Entity entity = Entity.NONE;
    public boolean busy;

    /** Starts again for an entity that is free. */
    public Busy of(Entity actor) {
        entity = actor;
        busy = false;
        return this;
    }
}
