package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/** The question "does this body look up or down the picture?", in a level that is seen from above. Its mover answers. */
public final class Gaze {
    public Entity entity = Entity.NONE;

    /** -1 for straight up, 1 for straight down, and 0 if the body's {@link Facing} says where it looks. */
    public int y;

    /** Starts again for an entity: looking the way that it faces. */
    public Gaze of(Entity body) {
        entity = body;
        y = 0;
        return this;
    }
}
