package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that a provider runs when jump is pressed during a jump and no {@link Takeoff} is allowed. It runs at most
 * once a jump with effect. The link that has a move changes the body's velocity, sets {@link #done} and answers.
 */
public final class AirMove implements Personal {
    public Entity entity = Entity.NONE;
    public boolean done;

    /** Whether the move ends the jump, so that letting go of the button no longer cuts the rise. */
    public boolean endsJump;

    /** If above zero, the body jumps again with this speed when it lands. */
    public double bounceSpeed;

    /** Starts again for an entity, with no move made. */
    public AirMove of(Entity body) {
        entity = body;
        done = false;
        endsJump = false;
        bounceSpeed = 0;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
