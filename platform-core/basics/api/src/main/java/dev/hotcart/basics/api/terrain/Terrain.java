package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import org.osgi.annotation.versioning.ProviderType;

/** The service that answers for the current level's terrain. Outside its shapes a level is open, at its edges too. */
@ProviderType
public interface Terrain {
    /**
     * Looks along one row or column of pixels, fills in the sensor's answer, and returns whether it found a surface. A
     * buried sensor always has.
     */
    boolean sense(World world, Sensor sensor);

    /** Follows a straight line, fills in the ray's answer, and returns whether it was stopped. */
    boolean cast(World world, Ray ray);

    /** Whether any terrain but one-way terrain and the entity's own is inside the body's box. */
    boolean isBlocked(World world, Entity entity, Body body);

    /**
     * Slides a body's box by a distance, first across and then up or down, and never through anything however far it
     * goes. It sets the body's position, {@code grounded}, {@code angle} and {@code support}, leaves its velocity to the
     * caller, and emits {@link Bumped} for each {@link Solid} that stops it. A body that starts inside terrain is first
     * moved to the nearest free place.
     */
    void move(World world, Move move);

    /**
     * Moves a body on behalf of a solid that carries or pushes it, as far as other terrain lets it. Only its position
     * changes.
     */
    default void shove(World world, Entity entity, Entity solid, double dx, double dy) {
        Body body = world.get(entity, Body.class);
        boolean grounded = body.grounded;
        int angle = body.angle;
        Entity support = body.support;
        Solid pusher = world.get(solid, Solid.class);
        boolean enabled = pusher.enabled;
        Move move = new Move().of(entity, dx, dy);
        move.followsSlopes = false;
        pusher.enabled = false;
        move(world, move);
        pusher.enabled = enabled;
        body.grounded = grounded;
        body.angle = angle;
        body.support = support;
    }
}
