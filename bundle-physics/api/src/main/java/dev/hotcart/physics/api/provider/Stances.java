package dev.hotcart.physics.api.provider;

import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.terrain.Move;

/** The size of the body in hand, and its crouching, rolling and standing up. */
public final class Stances {
    private static final int TURN = 256;

    private final Mover mover;
    private final Body probe = new Body();

    Stances(Mover mover) {
        this.mover = mover;
    }

    /** The size of this actor. It can change in play, so ask each time and keep no size of your own. */
    public Stature size() {
        return Stature.of(mover.world(), mover.entity);
    }

    /** The width of this actor, seen from the side. */
    public int width() {
        return size().width();
    }

    /** The height of this actor when standing. */
    public int height() {
        return size().height();
    }

    /** The height of this actor when crouching or rolling. */
    public int lowHeight() {
        return size().lowHeight();
    }

    /** Takes a stance, unless that is claimed, and leaves the feet in place. With no room to stand, it crouches. */
    public void take(Stance stance) {
        if (mover.claim.stance) {
            return;
        }
        Body body = mover.body;
        if (stance != Stance.STANDING) {
            useDown();
        }
        body.stance = stance == Stance.STANDING && !hasRoomToStand() ? Stance.CROUCHING : stance;
        body.resize(body.stance == Stance.STANDING ? height() : lowHeight());
    }

    /**
     * Whether a press of down waits to become a roll: one made up to so many ticks ago, as before a landing or in the
     * pause of a hit, that has not been used. Ask in every step.
     */
    public boolean isRollBuffered(int bufferTicks) {
        Controls controls = mover.controls;
        Motion motion = mover.motion();
        motion.downUsed &= !controls.pressed(Actions.DOWN);
        return !motion.downUsed && !controls.held(Actions.UP) && controls.buffered(Actions.DOWN, bufferTicks);
    }

    /** Uses up the latest press of down, as {@link #take} does. It is not spent, so other bundles still see it. */
    public void useDown() {
        mover.motion().downUsed |= mover.body.grounded;
    }

    /** Whether nothing but one-way terrain is under the feet. */
    public boolean canDropThrough() {
        return isFree(mover.body.bottom(), mover.body.bottom() + 1);
    }

    /** Another provider may have left a footprint, or a body on a wall or ceiling, or one that is climbing a slope. */
    void fitUprightBox() {
        Body body = mover.body;
        body.halfWidth = width() / 2.0;
        body.duck = 0;
        int steepness = Math.min(body.angle, TURN - body.angle);
        if (steepness > Move.STEEPEST_SLOPE) {
            body.grounded = false;
        } else if (steepness > 0 && body.grounded) {
            body.vy = 0;
        }
    }

    private boolean hasRoomToStand() {
        Body body = mover.body;
        return 2 * body.halfHeight >= height() || isFree(body.bottom() - height(), body.top());
    }

    private boolean isFree(double top, double bottom) {
        probe.layer = mover.body.layer;
        probe.x = mover.body.x;
        probe.y = (top + bottom) / 2;
        probe.halfWidth = mover.body.halfWidth;
        probe.halfHeight = (bottom - top) / 2;
        return !mover.terrain().isBlocked(mover.world(), mover.entity, probe);
    }
}
