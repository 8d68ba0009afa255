package dev.hotcart.momentum;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Landed;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Gait;
import org.jspecify.annotations.Nullable;

/** The body in hand, with all that one step needs to know about it. It is reused from body to body. */
final class Runner {
    /** How far the centre drops when the body curls, in pixels. */
    static final int CURL = (Player.HEIGHT - Player.LOW_HEIGHT) / 2;

    /** The least speed of a landing that is heard, in pixels per tick. */
    private static final double HARD_LANDING = 2;

    final Feel feel;
    final Claim claim = new Claim();
    final Gait gait = new Gait();
    final Wishes wishes = new Wishes();
    final Sensors sensors = new Sensors(this);

    Entity entity = Entity.NONE;
    Body body = new Body();
    Motion motion = new Motion();

    private @Nullable World world;

    /** Events are values, so a body that leans on a solid tick after tick allocates nothing. */
    private @Nullable Bumped lastBump;

    Runner(Feel feel) {
        this.feel = feel;
    }

    void take(World from, Entity mover, Body itsBody, Motion itsMotion) {
        world = from;
        entity = mover;
        body = itsBody;
        motion = itsMotion;
    }

    World world() {
        return requireNonNull(world, "no body is in hand");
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
            motion.shift(Direction.DOWN, CURL);
            reshape(Stance.ROLLING, Player.LOW_HEIGHT);
        }
    }

    /** Stands up, unless there is no room to. */
    void uncurl(Direction head) {
        if (isSmall() && !sensors.hasRoomToStand()) {
            return;
        }
        if (isSmall()) {
            motion.shift(head, CURL);
        }
        motion.rollJump = false;
        reshape(Stance.STANDING, Player.HEIGHT);
    }

    private void reshape(Stance stance, int height) {
        body.stance = stance;
        body.resize(height);
    }

    void face(Facing facing) {
        if (!claim.turning) {
            body.facing = facing;
        }
    }

    /** Leaves the ground with the velocity that it has. */
    void fly() {
        body.grounded = false;
        body.support = Entity.NONE;
        motion.leaveFeet();
        if (body.stance == Stance.CROUCHING && !claim.stance) {
            body.stance = Stance.STANDING;
        }
    }

    void spendJump() {
        world().get(entity, Controls.class).spend(Actions.JUMP);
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

    void announceLanding(int ysp) {
        double speed = Math.max(0, Units.pixels(ysp));
        world().emit(new Landed(entity, speed));
        if (speed >= HARD_LANDING) {
            kickUpDust("land");
        }
    }

    void sound(String cue) {
        world().emit(SoundCue.at(cue, body));
    }

    void kickUpDust(String cue) {
        sound(cue);
        Direction feet = Angles.feet(body.angle);
        double x = Units.pixels(motion.x) + feet.x() * body.halfHeight;
        world().emit(new Burst("dust", x, Units.pixels(motion.y) + feet.y() * body.halfHeight));
    }
}
