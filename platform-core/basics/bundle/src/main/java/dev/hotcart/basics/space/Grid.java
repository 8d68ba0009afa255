package dev.hotcart.basics.space;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import java.util.Arrays;
import java.util.List;

/** The entities of one store, hashed by the cells that their bodies' centres are in. */
final class Grid {
    /** The side of a cell, in pixels. No body in a cell reaches further than this from its centre. */
    private static final double CELL = 64;

    /** Up to this many entities, or questions, looking at everything is quicker than building a grid. */
    private static final int FEW_ENTITIES = 16;

    private static final int FEW_QUESTIONS = 3;
    private static final int END = -1;

    private long snapshot = -1;
    private int questions;
    private int size;
    private Entity[] members = new Entity[0];
    private int[] columns = new int[0];
    private int[] rows = new int[0];
    private int[] nextInBucket = new int[0];
    private int[] buckets = new int[0];

    /** The first of the members that are too large for a cell, and are candidates everywhere. */
    private int large;

    /** The largest half size among the members in cells, by which a question is widened. */
    private double reach;

    /** The members that a question has found, by their places in the store. */
    private int[] found = new int[0];

    private int count;

    /** Counts a question of a snapshot, builds the grid if it is time, and returns whether it is built. */
    boolean prepare(World world, Store<?> store, long current) {
        if (snapshot != current) {
            snapshot = current;
            questions = 0;
        }
        if (store.size() > FEW_ENTITIES && questions <= FEW_QUESTIONS && ++questions > FEW_QUESTIONS) {
            build(store, world.store(Body.class));
        }
        return questions > FEW_QUESTIONS;
    }

    /** Whether a box covers fewer cells than there are members. */
    boolean isWorthAsking(double width, double height) {
        return (Math.abs(width) / CELL + 3) * (Math.abs(height) / CELL + 3) < size;
    }

    void propose(World world, double left, double top, double right, double bottom, List<Entity> near) {
        count = 0;
        for (int member = large; member != END; member = nextInBucket[member]) {
            found[count++] = member;
        }
        int firstColumn = cell(left - reach);
        int lastColumn = cell(right + reach);
        int lastRow = cell(bottom + reach);
        for (long row = cell(top - reach); row <= lastRow; row++) {
            for (long column = firstColumn; column <= lastColumn; column++) {
                collect((int) column, (int) row);
            }
        }
        sortFound();
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < count; i++) {
            if (Candidates.meets(bodies.find(members[found[i]]), left, top, right, bottom)) {
                near.add(members[found[i]]);
            }
        }
    }

    private void collect(int column, int row) {
        for (int member = buckets[bucket(column, row)]; member != END; member = nextInBucket[member]) {
            if (columns[member] == column && rows[member] == row) {
                found[count++] = member;
            }
        }
    }

    /** A Shell sort, since {@link Arrays#sort} allocates to merge sorted runs, which is what cells yield. */
    private void sortFound() {
        for (int gap = Math.max(1, Integer.highestOneBit(count) - 1); gap > 0; gap /= 2) {
            for (int i = gap; i < count; i++) {
                int member = found[i];
                int place = i;
                for (; place >= gap && found[place - gap] > member; place -= gap) {
                    found[place] = found[place - gap];
                }
                found[place] = member;
            }
        }
    }

    private void build(Store<?> store, Store<Body> bodies) {
        size = store.size();
        reserve();
        Arrays.fill(buckets, END);
        large = END;
        reach = 0;
        for (int member = size - 1; member >= 0; member--) {
            members[member] = store.entity(member);
            Body body = bodies.find(members[member]);
            if (body != null) {
                file(member, body);
            }
        }
    }

    private void file(int member, Body body) {
        double half = Math.max(body.halfWidth, Math.max(body.halfHeight, body.y - body.top()));
        if (half <= CELL) {
            columns[member] = cell(body.x);
            rows[member] = cell(body.y);
            int bucket = bucket(columns[member], rows[member]);
            nextInBucket[member] = buckets[bucket];
            buckets[bucket] = member;
            // One pixel more covers any rounding in a body's edges.
            reach = Math.max(reach, half + 1);
        } else {
            nextInBucket[member] = large;
            large = member;
        }
    }

    private void reserve() {
        if (size > members.length) {
            int capacity = Integer.highestOneBit(size) * 2;
            members = new Entity[capacity];
            columns = new int[capacity];
            rows = new int[capacity];
            nextInBucket = new int[capacity];
            buckets = new int[capacity];
            found = new int[capacity];
        }
    }

    private int bucket(int column, int row) {
        return (column + row * 7919) & (buckets.length - 1);
    }

    private static int cell(double pixels) {
        return (int) Math.floor(pixels / CELL);
    }
}
