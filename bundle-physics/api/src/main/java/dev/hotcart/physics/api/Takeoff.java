package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that a provider's {@code jump} ability asks while a jump press waits: may this body jump now?
 *
 * <p>The provider's own link goes last, and allows it on the ground and in coyote time. If it is allowed when the chain
 * ends, the body does jump and the press is spent, so a link that passes on first may then grant a jump and count it.
 * A link that forbids jumps goes {@code first} and answers.
 */
public final class Takeoff implements Personal {
    public Entity entity = Entity.NONE;
    public boolean allowed;

    /** Multiplies the jump's speed. */
    public double strength;

    /** Starts again for an entity: not allowed, at full strength. */
    public Takeoff of(Entity body) {
        entity = body;
        allowed = false;
        strength = 1;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
