package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Mover;
import org.jspecify.annotations.Nullable;

/** The body in hand, with all that one step needs to know about it. It is reused from body to body. */
final class Runner {

    final Feel feel;
    final Wishes wishes = new Wishes();
    final Sensors sensors = new Sensors(this);

    Entity entity = Entity.NONE;
    Body body = new Body();
    Stature size = Stature.USUAL;
    MomentumMotion motion = new MomentumMotion();

    /** Events are values, so a body that leans on a solid tick after tick allocates nothing. */
    private @Nullable Bumped lastBump;

    Runner(Feel feel) {
        this.feel = feel;
    }

    void take(Mover mover, MomentumMotion itsMotion) {
        entity = mover.entity;
        body = mover.body;
        size = mover.stances.size();
        motion = itsMotion;
        mover.world().run(wishes.of(mover)).yieldTo(mover.claim);
    }

    Mover mover() {
        return wishes.mover();
    }

    World world() {
        return mover().world();
    }

    Claim claim() {
        return mover().claim;
    }

    Gait gait() {
        return mover().gait;
    }

    boolean isCurled() {
        return body.stance == Stance.ROLLING;
    }

    /** Whether the sensors are those of a ball. */
    boolean isSmall() {
        return isCurled() && !motion.rollJump;
    }

    void curl() {
        motion.leaveFeet();
        if (!isCurled()) {
            motion.shift(Direction.DOWN, sensors.curl());
            reshape(Stance.ROLLING, size.lowHeight());
        }
    }

    /** Stands up, unless there is no room to. */
    void uncurl(Direction head) {
        if (isSmall() && !sensors.hasRoomToStand()) {
            return;
        }
        if (isSmall()) {
            motion.shift(head, sensors.curl());
        }
        motion.rollJump = false;
        reshape(Stance.STANDING, size.height());
    }

    private void reshape(Stance stance, int height) {
        body.stance = stance;
        body.resize(height);
    }

    void face(Facing facing) {
        mover().face(facing.sign());
    }

    /** Moves out of a surface that a sensor is in, or onto one that it is short of. */
    void backOut(Sensors.Contact surface, Direction towards) {
        motion.shift(towards, sensors.correction(surface, towards));
    }

    /** Leaves the ground with the velocity that it has. */
    void fly() {
        body.grounded = false;
        body.support = Entity.NONE;
        motion.leaveFeet();
        if (body.stance == Stance.CROUCHING && !claim().stance) {
            body.stance = Stance.STANDING;
        }
    }

    void spendJump() {
        mover().controls.spend(Actions.JUMP);
    }

    /** Tells a solid that it was run into. The level's own terrain is told nothing. */
    void bump(Entity solid, Direction direction) {
        if (solid.equals(Entity.NONE)) {
            return;
        }
        Bumped bump = lastBump;
        if (bump == null
                || !bump.entity().equals(entity)
                || !bump.solid().equals(solid)
                || bump.direction() != direction) {
            bump = new Bumped(entity, solid, direction);
            lastBump = bump;
        }
        world().emit(bump);
    }

    /** The mover, with the body's place and feet brought up to date, so that dust rises in the right place. */
    Mover located() {
        Mover mover = mover();
        Handover.writePosition(body, motion);
        mover.feet = Angles.feet(body.angle);
        return mover;
    }
}
