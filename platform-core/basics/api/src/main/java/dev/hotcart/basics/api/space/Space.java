package dev.hotcart.basics.api.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import java.util.List;

/**
 * The service that finds bodies by place. Each question names a component that the entities must have, which may be
 * {@link Body} itself.
 *
 * <pre>{@code
 * world.service(Space.class).inCircle(world, Health.class, bomb.x, bomb.y, 48, victims);
 * }</pre>
 *
 * <p>Answers are always those of this moment, in the view too, and come in the order of the entities' ids. Sleeping
 * entities are left out. As with {@link World#find}, a component counts from when it is added, and one that is removed
 * counts until the running system ends. A question looks at each entity that has the component, so a system that asks
 * many should ask a {@link #snapshot}.
 */
public interface Space {
    /**
     * Empties a list, fills it with the entities whose bodies share some area with a box, and returns it. Touching edges
     * do not count.
     */
    List<Entity> inBox(
            World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> found);

    /** The same for the bodies that have a point nearer to the centre than the radius. */
    List<Entity> inCircle(World world, Class<?> type, double x, double y, double radius, List<Entity> found);

    /**
     * The entity whose body's centre is nearest to a point and no further than a range, or {@link Entity#NONE}. Between
     * equals it is the one with the lowest id.
     *
     * @param except one that does not count, such as the asker, or {@link Entity#NONE}
     */
    Entity nearest(World world, Class<?> type, double x, double y, double range, Entity except);

    /** {@link #inBox} for a body's box. The body's own entity is found too, if it has the component. */
    default List<Entity> overlapping(World world, Class<?> type, Body body, List<Entity> found) {
        return inBox(world, type, body.left(), body.top(), body.right(), body.bottom(), found);
    }

    /**
     * A space for many questions in a row, which takes time for what it finds and not for all that there is. It may miss
     * a body that is moved, grown or added after this call, so take another then. Do not keep it beyond the running
     * system.
     */
    default Space snapshot() {
        return this;
    }
}
