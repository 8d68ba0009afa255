package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/**
 * The chain that a mover asks each tick: what has another bundle taken over of this body?
 *
 * <p>A claimant answers from its own state, so handing back is merely no longer answering, and a claim cannot outlive
 * its bundle.
 *
 * <pre>{@code
 * registry.link("onRope", Claim.class, (world, claim, next) -> {
 *     claim.motion |= world.has(claim.entity, OnRope.class);
 *     next.pass();
 * });
 * }</pre>
 */
public final class Claim {
    public Entity entity = Entity.NONE;

    /** The mover ignores left and right. */
    public boolean steering;

    /** The mover keeps the facing. */
    public boolean turning;

    /** The mover starts no jump. */
    public boolean jumping;

    /** The mover keeps the stance. */
    public boolean stance;

    /** The mover does nothing at all, not even gravity. The claimant moves the body. */
    public boolean motion;

    /** Starts again for an entity, with nothing claimed. */
    public Claim of(Entity body) {
        entity = body;
        steering = false;
        turning = false;
        jumping = false;
        stance = false;
        motion = false;
        return this;
    }

    /** Takes away all control and leaves gravity and momentum, as knock-back does. */
    public void controls() {
        steering = true;
        turning = true;
        jumping = true;
        stance = true;
    }
}
