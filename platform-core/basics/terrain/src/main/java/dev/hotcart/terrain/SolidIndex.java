package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The broad phase: finds the {@link Solid} entities near an area.
 *
 * <p>Any code may move a solid without saying so. The grid is therefore trusted only within one phase of one tick, and
 * built afresh by that phase's first query; between ticks every solid is looked at. Nothing carries over from tick to
 * tick, so a rewind, a load, an edit or a swap cannot change an answer. The grid only proposes candidates, with {@link
 * #SLACK} for moving within the phase, and their bodies are read as they are now.
 */
final class SolidIndex {
    /** Up to this many solids, looking at all of them is quicker than a grid. */
    private static final int FEW = 16;

    /** How far a solid may move within a phase, in pixels, and still be found in that phase. */
    private static final int SLACK = 32;

    private static final int CELL_SHIFT = 7;

    /** A solid that covers more cells is a candidate everywhere instead. */
    private static final int MOST_CELLS = 64;

    private static final long BETWEEN_TICKS = -1;
    private static final int END = -1;

    private long tick = BETWEEN_TICKS;
    private boolean stale = true;

    private final List<Entity> entities = new ArrayList<>();

    /** For each entity, the number of the last search that saw it. */
    private long[] seen = new long[0];

    private long search;

    /** The first link of each bucket's list. The last bucket holds the candidates for everywhere. */
    private int[] buckets = new int[0];

    /** Pairs of a position in {@link #entities} and the next link. */
    private int[] links = new int[2 * FEW];

    private int linksUsed;

    void beginPhase(World world) {
        tick = world.tick();
        stale = true;
    }

    void endTick() {
        tick = BETWEEN_TICKS;
    }

    /** Hears that the terrain service itself has moved a solid, so that it is found however far it went. */
    void moved(Body body) {
        stale |= Math.abs(body.x - body.lastX) > SLACK / 2.0 || Math.abs(body.y - body.lastY) > SLACK / 2.0;
    }

    /** Fills {@code found} with the solids in an area, but for one entity. */
    void find(World world, Entity except, int left, int top, int right, int bottom, Blocks found) {
        found.reset(except, left, top, right, bottom);
        Store<Solid> solids = world.store(Solid.class);
        if (solids.size() == 0) {
            return;
        }
        Store<Body> bodies = world.store(Body.class);
        if (solids.size() <= FEW || tick != world.tick() || cells(left, top, right, bottom) > solids.size()) {
            for (int i = 0; i < solids.size(); i++) {
                found.offer(solids.entity(i), solids.at(i), bodies.find(solids.entity(i)));
            }
            return;
        }
        if (stale || entities.size() != solids.size()) {
            build(solids, bodies);
        }
        search++;
        offerBucket(everywhere(), solids, bodies, found);
        for (int row = top >> CELL_SHIFT; row <= bottom >> CELL_SHIFT; row++) {
            for (int column = left >> CELL_SHIFT; column <= right >> CELL_SHIFT; column++) {
                offerBucket(bucket(column, row), solids, bodies, found);
            }
        }
    }

    private void offerBucket(int bucket, Store<Solid> solids, Store<Body> bodies, Blocks found) {
        for (int link = buckets[bucket]; link != END; link = links[link + 1]) {
            int position = links[link];
            if (seen[position] != search) {
                seen[position] = search;
                Entity entity = entities.get(position);
                found.offer(entity, solids.find(entity), bodies.find(entity));
            }
        }
    }

    private void build(Store<Solid> solids, Store<Body> bodies) {
        int capacity = Integer.highestOneBit(solids.size()) * 2;
        if (seen.length != capacity) {
            seen = new long[capacity];
            buckets = new int[capacity * 2 + 1];
        }
        Arrays.fill(buckets, END);
        linksUsed = 0;
        entities.clear();
        for (int i = 0; i < solids.size(); i++) {
            entities.add(solids.entity(i));
            Body body = bodies.find(solids.entity(i));
            if (body != null) {
                insert(i, body);
            }
        }
        stale = false;
    }

    private void insert(int position, Body body) {
        int left = Pixels.first(body.left()) - SLACK;
        int top = Pixels.first(body.top()) - SLACK;
        int right = Pixels.end(body.right()) + SLACK;
        int bottom = Pixels.end(body.bottom()) + SLACK;
        if (cells(left, top, right, bottom) > MOST_CELLS) {
            link(everywhere(), position);
            return;
        }
        for (int row = top >> CELL_SHIFT; row <= bottom >> CELL_SHIFT; row++) {
            for (int column = left >> CELL_SHIFT; column <= right >> CELL_SHIFT; column++) {
                link(bucket(column, row), position);
            }
        }
    }

    private void link(int bucket, int position) {
        if (linksUsed == links.length) {
            links = Arrays.copyOf(links, links.length * 2);
        }
        links[linksUsed] = position;
        links[linksUsed + 1] = buckets[bucket];
        buckets[bucket] = linksUsed;
        linksUsed += 2;
    }

    private int bucket(int column, int row) {
        return Cells.hash(column, row) & (everywhere() - 1);
    }

    private int everywhere() {
        return buckets.length - 1;
    }

    private static long cells(int left, int top, int right, int bottom) {
        long columns = (right >> CELL_SHIFT) - (left >> CELL_SHIFT) + 1L;
        long rows = (bottom >> CELL_SHIFT) - (top >> CELL_SHIFT) + 1L;
        return columns * rows;
    }
}
