package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that a mover asks each tick: what has another bundle taken over of this body?
 *
 * <p>A claimant answers from its own state, so handing back is merely no longer answering, and a claim cannot outlive
 * its bundle.
 *
 * <pre>{@code
 * registry.link("onRope", Claim.class, (world, claim, next) -> {
 *     if (world.has(claim.entity, OnRope.class)) {
 *         claim.takeMotion("rope", Claim.HOLD);
 *     }
 *     next.pass();
 * });
 * }</pre>
 *
 * <p>A body has one owner at a time: the claimant with the highest priority, or of equals the earlier link. Only the
 * owner may move it, so a claimant that moves bodies runs the chain and asks {@link #isOwnedBy} first. Setting a field
 * directly restrains the mover and names no owner, and such restraints add up.
 */
public final class Claim implements Personal {
    /** The priority of a move that an actor makes, such as a dash. */
    public static final int MOVE = 100;

    /** The priority of something that an actor holds on to or gets into, such as a rope. */
    public static final int HOLD = 200;

    /** The priority of something that is done to an actor, such as a knock-back or a grab. */
    public static final int FORCE = 300;

    /** The priority of dying. */
    public static final int DEATH = 400;

    public Entity entity = Entity.NONE;

    /** The answer: who has the body, or an empty string. */
    public String owner = "";

    /** The answer: the owner's priority. */
    public int priority;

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

    /** Whether it was the owner alone that set {@link #motion}. */
    private boolean ownersMotion;

    /** Starts again for an entity, with nothing claimed. */
    public Claim of(Entity body) {
        entity = body;
        steering = false;
        turning = false;
        jumping = false;
        stance = false;
        motion = false;
        owner = "";
        priority = 0;
        ownersMotion = false;
        return this;
    }

    /** Asks to move the body in the mover's place. It is refused if the body has an owner of this priority or more. */
    public void takeMotion(String claimant, int rank) {
        if (take(claimant, rank)) {
            ownersMotion = !motion;
            motion = true;
        }
    }

    /** Takes away all {@link #controls}, and gives the body back to the mover if a lesser owner was moving it. */
    public void takeControls(String claimant, int rank) {
        take(claimant, rank);
        controls();
    }

    public boolean isOwnedBy(String claimant) {
        return owner.equals(claimant);
    }

    /** Whether anything at all is claimed. */
    public boolean isMade() {
        return steering || turning || jumping || stance || motion;
    }

    private boolean take(String claimant, int rank) {
        if (!owner.isEmpty() && rank <= priority) {
            return false;
        }
        owner = claimant;
        priority = rank;
        motion &= !ownersMotion;
        ownersMotion = false;
        return true;
    }

    /** Takes away all control and leaves gravity and momentum, as knock-back does. */
    public void controls() {
        steering = true;
        turning = true;
        jumping = true;
        stance = true;
    }

    @Override
    public Entity subject() {
        return entity;
    }
}
