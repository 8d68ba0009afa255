package dev.hotcart.guards.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds which of a store's entities have their bodies in an area. It holds only until one of them moves. */
public final class Nearby {
    private static final int CELL = 128;
    private static final int END = -1;

    private final List<Entity> entities = new ArrayList<>();
    private final List<Body> bodies = new ArrayList<>();
    private int[] buckets = {END};
    private int[] links = new int[0];
    private int[] found = new int[0];

    /** A body is filed by its centre, so a search is widened by the largest. */
    private double margin;

    public void index(World world, Store<?> store) {
        if (links.length < store.size()) {
            int capacity = Integer.highestOneBit(store.size()) * 2;
            buckets = new int[capacity];
            links = new int[capacity];
            found = new int[capacity];
        }
        Arrays.fill(buckets, END);
        entities.clear();
        bodies.clear();
        margin = 0;
        Store<Body> all = world.store(Body.class);
        for (int i = 0; i < store.size(); i++) {
            Body body = all.find(store.entity(i));
            if (body != null) {
                add(store.entity(i), body);
            }
        }
    }

    private void add(Entity entity, Body body) {
        int bucket = bucket(cell(body.x), cell(body.y));
        links[entities.size()] = buckets[bucket];
        buckets[bucket] = entities.size();
        entities.add(entity);
        bodies.add(body);
        margin = Math.max(margin, Math.max(body.halfWidth, body.halfHeight));
    }

    /** Returns how many bodies touch a box. {@link #entity} and {@link #body} then give them in the order of their ids. */
    public int find(double x, double y, double halfWidth, double halfHeight) {
        long left = cell(x - halfWidth - margin);
        long right = cell(x + halfWidth + margin);
        long top = cell(y - halfHeight - margin);
        long bottom = cell(y + halfHeight + margin);
        int count = 0;
        if ((right - left + 1.0) * (bottom - top + 1.0) > bodies.size()) {
            for (int i = 0; i < bodies.size(); i++) {
                if (touches(bodies.get(i), x, y, halfWidth, halfHeight)) {
                    found[count++] = i;
                }
            }
            return count;
        }
        for (long row = top; row <= bottom; row++) {
            for (long column = left; column <= right; column++) {
                for (int i = buckets[bucket(column, row)]; i != END; i = links[i]) {
                    Body body = bodies.get(i);
                    if (cell(body.x) == column && cell(body.y) == row && touches(body, x, y, halfWidth, halfHeight)) {
                        found[count++] = i;
                    }
                }
            }
        }
        Arrays.sort(found, 0, count);
        return count;
    }

    public Entity entity(int result) {
        return entities.get(found[result]);
    }

    public Body body(int result) {
        return bodies.get(found[result]);
    }

    private static boolean touches(Body body, double x, double y, double halfWidth, double halfHeight) {
        return Math.abs(body.x - x) <= halfWidth + body.halfWidth
                && Math.abs(body.y - y) <= halfHeight + body.halfHeight;
    }

    private static int cell(double coordinate) {
        return (int) Math.floor(coordinate / CELL);
    }

    private int bucket(long column, long row) {
        return (int) (column * 73_856_093 ^ row * 19_349_663) & (buckets.length - 1);
    }
}
