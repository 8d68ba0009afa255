package dev.hotcart.basics.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A snapshot's grids: one for each component that has been asked about. */
final class Grids implements Candidates {
    /** Weak, so that a component's class does not keep its bundle in memory after a swap. */
    private final Map<Class<?>, Grid> grids = new WeakHashMap<>();

    private long snapshots;

    void forget() {
        snapshots++;
    }

    @Override
    public void propose(
            World world, Class<?> type, double left, double top, double right, double bottom, List<Entity> near) {
        Grid grid = grids.computeIfAbsent(type, unknown -> new Grid());
        if (grid.prepare(world, world.store(type), snapshots) && grid.isWorthAsking(right - left, bottom - top)) {
            grid.propose(world, left, top, right, bottom, near);
        } else {
            Candidates.all(world, type, left, top, right, bottom, near);
        }
    }
}
