package dev.hotcart.basics.space;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.space.Space;
import java.util.ArrayList;
import java.util.List;

/** Tests each candidate that a {@link Candidates} proposes. */
public final class BodySpace implements Space {
    private final Candidates candidates;
    private final Grids grids;
    private final Space snapshot;

    /** Kept only so as not to allocate. */
    private final List<Entity> near = new ArrayList<>();

    private BodySpace() {
        candidates = Candidates::all;
        grids = new Grids();
        snapshot = new BodySpace(grids);
    }

    private BodySpace(Grids grids) {
        this.grids = grids;
        candidates = grids;
        snapshot = this;
    }

    public static void register(Registry registry) {
        registry.provide(Space.class, new BodySpace());
    }

    @Override
    public Space snapshot() {
        grids.forget();
        return snapshot;
    }

    @Override
    public List<Entity> inBox(
            World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> found) {
        propose(world, type, left, top, right, bottom);
        found.clear();
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < near.size(); i++) {
            Body body = requireNonNull(bodies.find(near.get(i)));
            if (body.right() > left && body.left() < right && body.bottom() > top && body.top() < bottom) {
                found.add(near.get(i));
            }
        }
        return found;
    }

    @Override
    public List<Entity> inCircle(World world, Class<?> type, double x, double y, double radius, List<Entity> found) {
        propose(world, type, x - radius, y - radius, x + radius, y + radius);
        found.clear();
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < near.size(); i++) {
            Body body = requireNonNull(bodies.find(near.get(i)));
            double dx = Lengths.clamp(x, body.left(), body.right()) - x;
            double dy = Lengths.clamp(y, body.top(), body.bottom()) - y;
            if (Lengths.of(dx, dy) < radius) {
                found.add(near.get(i));
            }
        }
        return found;
    }

    @Override
    public Entity nearest(World world, Class<?> type, double x, double y, double range, Entity except) {
        propose(world, type, x - range, y - range, x + range, y + range);
        Store<Body> bodies = world.store(Body.class);
        Entity nearest = Entity.NONE;
        double least = range;
        // Backwards, so that the lowest id wins a tie.
        for (int i = near.size() - 1; i >= 0; i--) {
            double distance = Lengths.between(requireNonNull(bodies.find(near.get(i))), x, y);
            if (distance <= least && !near.get(i).equals(except)) {
                nearest = near.get(i);
                least = distance;
            }
        }
        return nearest;
    }

    private void propose(World world, Class<?> type, double left, double top, double right, double bottom) {
        near.clear();
        candidates.propose(world, type, left, top, right, bottom, near);
    }
}
