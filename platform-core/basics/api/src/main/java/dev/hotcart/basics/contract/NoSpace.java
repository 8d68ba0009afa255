package dev.hotcart.basics.contract;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.space.Space;
import java.util.List;

/** Stands in while basics is suspended, so that those who ask do not fault in their turn. It finds nothing. */
final class NoSpace implements Space {
    @Override
    public List<Entity> inBox(
            World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> found) {
        found.clear();
        return found;
    }

    @Override
    public List<Entity> inCircle(World world, Class<?> type, double x, double y, double radius, List<Entity> found) {
        found.clear();
        return found;
    }

    @Override
    public Entity nearest(World world, Class<?> type, double x, double y, double range, Entity except) {
        return Entity.NONE;
    }
}
