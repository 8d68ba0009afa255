package dev.hotcart.physics.api.provider;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.Gait;
import org.jspecify.annotations.Nullable;

/** The body in hand, with all that one step needs to know about it. It is reused from body to body. */
public final class Mover {
    /** What other bundles have taken over in this tick. */
    public final Claim claim = new Claim();

    /** This tick's speeds and rates, after water, shoes and the like. */
    public final Gait gait = new Gait();

    public final Jumping jumping = new Jumping(this);
    public final Stances stances = new Stances(this);

    public Entity entity = Entity.NONE;
    public Body body = new Body();
    public Controls controls = new Controls();

    /** Where dust rises. Each step starts with the feet down; a provider that runs on walls turns them. */
    public Direction feet = Direction.DOWN;

    private @Nullable World world;
    private @Nullable Motion motion;

    Mover() {}

    /** Returns whether the entity has what it takes to be moved. */
    boolean take(World from, Entity next, Motion itsMotion) {
        Body itsBody = from.find(next, Body.class);
        Controls itsControls = from.find(next, Controls.class);
        if (itsBody == null || itsControls == null) {
            return false;
        }
        world = from;
        entity = next;
        body = itsBody;
        controls = itsControls;
        motion = itsMotion;
        feet = Direction.DOWN;
        return true;
    }

    /** Lets go of the world, which may be a copy that holds the classes of bundles that have since been swapped out. */
    void release() {
        world = null;
    }

    public World world() {
        return requireNonNull(world, "no body is in hand");
    }

    public Terrain terrain() {
        return world().service(Terrain.class);
    }

    Motion motion() {
        return requireNonNull(motion, "no body is in hand");
    }

    /** Counts a tick of any steering lock, and returns whether one holds. Call it once a step. */
    public boolean countLock() {
        boolean locked = body.grounded && motion().lockTicks > 0;
        if (locked) {
            motion().lockTicks--;
        }
        return locked;
    }

    /** Turns the body towards the sign of a number, unless that is zero or its turning is claimed. */
    public void face(double way) {
        if (!claim.turning) {
            body.facing = body.facing.towards(way);
        }
    }

    public void sound(String cue) {
        world().emit(SoundCue.at(cue, body));
    }

    /** Plays a sound, and raises dust at the feet. */
    public void kickUpDust(String cue) {
        sound(cue);
        world().emit(new Burst("dust", body.x + feet.x() * body.halfHeight, body.y + feet.y() * body.halfHeight));
    }
}
