package dev.hotcart.momentum;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.provider.Mover;
import org.jspecify.annotations.Nullable;

/** The chain through which the abilities say what a body wishes to do in this tick. None of them moves it. */
final class Wishes implements Personal {
    /** Both can be held at once. Left then acts first. */
    boolean left;

    boolean right;
    boolean looksUp;
    boolean crouches;
    boolean rolls;

    /** Whether a press of jump waits, made now or within the buffer. */
    boolean jumps;

    /** Whether that press was made now. */
    boolean pressesJump;

    boolean holdsJump;

    /** Whether it may spin dash at all, whether it stays wound up, and whether it winds further. */
    boolean spinDashes;

    boolean winds;
    boolean revs;

    boolean dropDashes;

    private @Nullable Mover mover;

    Mover mover() {
        return requireNonNull(mover, "no body is in hand");
    }

    /** Starts again for a body, with no wishes. */
    Wishes of(Mover body) {
        mover = body;
        left = false;
        right = false;
        looksUp = false;
        crouches = false;
        rolls = false;
        jumps = false;
        pressesJump = false;
        holdsJump = false;
        spinDashes = false;
        winds = false;
        revs = false;
        dropDashes = false;
        return this;
    }

    /** Drops what another bundle has taken over. */
    void yieldTo(Claim claim) {
        left &= !claim.steering;
        right &= !claim.steering;
        crouches &= !claim.stance;
        rolls &= !claim.stance;
        spinDashes &= !claim.jumping && !claim.stance;
        dropDashes &= !claim.jumping && !claim.stance;
    }

    boolean steers() {
        return left || right;
    }

    boolean steers(Direction direction) {
        return direction == Direction.LEFT ? left : direction == Direction.RIGHT && right;
    }

    @Override
    public Entity subject() {
        return mover().entity;
    }
}
