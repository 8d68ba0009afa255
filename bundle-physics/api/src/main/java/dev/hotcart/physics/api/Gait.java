package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The movement parameters chain, run each tick. The provider fills it from its tunables, and links such as water or
 * speed shoes change it. Speeds are pixels per tick, and the rest pixels per tick each tick.
 */
public final class Gait implements Personal {
    public Entity entity = Entity.NONE;
    public double topSpeed;
    public double acceleration;

    /** Slows a body that steers against its motion. */
    public double braking;

    /** Slows a body that does not steer. */
    public double friction;

    /** Pulls on a rising body. */
    public double gravity;

    /** Pulls on a falling body. */
    public double fallGravity;

    /** The upward speed that a jump starts with. */
    public double jumpSpeed;

    /** The upward speed that letting go of jump cuts a rise to, for a provider that cuts to a fixed speed. */
    public double jumpCutSpeed;

    /** Multiplies the speed of an {@link AirMove}'s bounce as it happens. Providers start it at 1. */
    public double bounce = 1;

    /** Starts again for an entity, with every speed and rate at zero. */
    public Gait of(Entity body) {
        entity = body;
        topSpeed = 0;
        acceleration = 0;
        braking = 0;
        friction = 0;
        gravity = 0;
        fallGravity = 0;
        jumpSpeed = 0;
        jumpCutSpeed = 0;
        bounce = 1;
        return this;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
