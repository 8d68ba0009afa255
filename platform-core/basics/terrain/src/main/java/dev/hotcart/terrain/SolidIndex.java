package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Solid} entities near an area, by asking {@link Space}.
 *
 * <p>Any code may move a solid without saying so. A snapshot is therefore trusted only within one phase of one tick, with
 * {@link #SLACK} for moving within the phase. Nothing carries over from tick to tick, so a rewind, a load, an edit or a
 * swap cannot change an answer.
 */
final class SolidIndex {
    /** How far a solid may move within a phase, in pixels, and still be found in that phase. */
    private static final int SLACK = 32;

    private static final long BETWEEN_TICKS = -1;

    private final List<Entity> near = new ArrayList<>();

    private long tick = BETWEEN_TICKS;

    /** This phase's snapshot, and how many solids there were when it was taken. */
    private @Nullable Space snapshot;

    private int known;

    void beginPhase(World world) {
        tick = world.tick();
        snapshot = null;
    }

    void endTick() {
        tick = BETWEEN_TICKS;
        snapshot = null;
    }

    /** Hears that the terrain service itself has moved a solid, so that it is found however far it went. */
    void moved(Body body) {
        if (Math.abs(body.x - body.lastX) > SLACK / 2.0 || Math.abs(body.y - body.lastY) > SLACK / 2.0) {
            snapshot = null;
        }
    }

    /** Fills {@code found} with the solids in an area, but for one entity. */
    void find(World world, Entity except, int left, int top, int right, int bottom, Blocks found) {
        found.reset(except, left, top, right, bottom);
        Store<Solid> solids = world.store(Solid.class);
        if (solids.size() == 0) {
            return;
        }
        double slack = SLACK;
        space(world, solids.size())
                .inBox(world, Solid.class, left - slack, top - slack, right + slack, bottom + slack, near);
        for (int i = 0; i < near.size(); i++) {
            found.offer(near.get(i), solids.find(near.get(i)), world.find(near.get(i), Body.class));
        }
    }

    private Space space(World world, int solids) {
        if (tick != world.tick()) {
            return world.service(Space.class);
        }
        if (snapshot == null || known != solids) {
            snapshot = world.service(Space.class).snapshot();
            known = solids;
        }
        return snapshot;
    }
}
