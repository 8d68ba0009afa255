package dev.hotcart.basics.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The broad phase: proposes the entities whose bodies may be in a box. */
@FunctionalInterface
interface Candidates {
    /** Adds, in the order of their ids, the entities that have the component and a body that {@link #meets} the box. */
    void propose(World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> near);

    /** Looks at every entity that has the component. */
    static void all(
            World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> near) {
        Store<?> store = world.store(type);
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < store.size(); i++) {
            if (meets(bodies.find(store.entity(i)), left, top, right, bottom)) {
                near.add(store.entity(i));
            }
        }
    }

    /** Whether a body at its full height, which always holds its centre, overlaps or touches a box. */
    static boolean meets(@Nullable Body body, double left, double top, double right, double bottom) {
        return body != null
                && body.right() >= left
                && body.left() <= right
                && body.bottom() >= top
                && Math.min(body.top(), body.y - body.halfHeight) <= bottom;
    }
}
