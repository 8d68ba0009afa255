package dev.hotcart.physics.api.provider;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.CanJump;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.physics.api.AirMove;
import dev.hotcart.physics.api.Jumped;
import dev.hotcart.physics.api.Takeoff;

/**
 * Taking off, air moves and landing, for the body in hand. It asks the chains and emits the events; the provider sets
 * the velocity.
 *
 * <pre>{@code
 * if (jumping.isWanted(6) && jumping.mayTakeOff()) {
 *     body.vy = -jumping.speed();
 *     jumping.begin();
 * } else {
 *     jumping.tryAirMove();
 * }
 * }</pre>
 */
public final class Jumping {
    /** The slowest landing that is heard and raises dust, in pixels per tick. */
    private static final double HARD_LANDING = 2;

    private final Mover mover;
    private final CanJump canJump = new CanJump();
    private final Takeoff takeoff = new Takeoff();
    private final AirMove airMove = new AirMove();

    Jumping(Mover mover) {
        this.mover = mover;
    }

    /** Registers the ability {@code jump}, which allows a jump from the ground and in coyote time, and returns it. */
    public static Parts register(Registry registry, Class<? extends Motion> type) {
        Parts jump = registry.ability("jump");
        jump.link("takeoff", Takeoff.class, (world, takeoff, next) -> {
                    Motion motion = world.find(takeoff.entity, type);
                    takeoff.allowed |= motion != null
                            && (motion.coyoteTicks > 0 || world.get(takeoff.entity, Body.class).grounded);
                    next.pass();
                })
                .last();
        jump.link("canJump", CanJump.class, (world, question, next) -> question.able = true)
                .last();
        return jump;
    }

    /** Whether a press of jump waits, made now or up to so many ticks ago, and neither a claim nor a switch forbids it. */
    public boolean isWanted(int bufferTicks) {
        return !mover.claim.jumping
                && mover.controls.buffered(Actions.JUMP, bufferTicks)
                && mover.world().run(canJump.of(mover.entity)).able;
    }

    /** Asks the {@link Takeoff} chain. If it allows a jump the press is spent, and the provider must {@link #begin} one. */
    public boolean mayTakeOff() {
        if (mover.world().run(takeoff.of(mover.entity)).allowed) {
            mover.controls.spend(Actions.JUMP);
        }
        return takeoff.allowed;
    }

    /** The speed of the jump that has just been allowed. */
    public double speed() {
        return mover.gait.jumpSpeed * takeoff.strength;
    }

    /** Leaves the ground in a jump of the body's own, and tells others of it. */
    public void begin() {
        Motion motion = mover.motion();
        mover.body.grounded = false;
        mover.body.support = Entity.NONE;
        motion.endJump();
        motion.jumping = true;
        motion.coyoteTicks = 0;
        mover.world().emit(new Jumped(mover.entity));
        mover.sound("jump");
    }

    /** Offers a new press of jump to the {@link AirMove} chain, once a jump, and returns whether it moved the body. */
    public boolean tryAirMove() {
        Motion motion = mover.motion();
        if (!motion.jumping
                || motion.airMoveUsed
                || !isWanted(0)
                || !mover.world().run(airMove.of(mover.entity)).done) {
            return false;
        }
        mover.controls.spend(Actions.JUMP);
        motion.airMoveUsed = true;
        motion.jumping = !airMove.endsJump;
        motion.bounceSpeed = airMove.bounceSpeed;
        return true;
    }

    /**
     * Ends a flight, and tells others of it.
     *
     * @param fallSpeed how fast the body came down
     * @return the speed with which it must {@link #begin} another jump at once, as after a bubble's dive, or 0
     */
    public double land(double fallSpeed) {
        Motion motion = mover.motion();
        double bounce = motion.bounceSpeed * mover.gait.bounce;
        motion.endJump();
        motion.coyoteTicks = 0;
        mover.world().emit(new Landed(mover.entity, Math.max(0, fallSpeed)));
        if (fallSpeed >= HARD_LANDING) {
            mover.kickUpDust("land");
        }
        return bounce;
    }
}
