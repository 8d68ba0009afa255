package dev.hotcart.basics.contact;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bodies that get about, in a hashed grid: players, things with weight, and whatever stands or rolls.
 *
 * <p>The grid is built by the first question of each contact phase, so a level that asks none pays nothing. Answers
 * come in an order that depends on the world alone, and not on how far the arrays have grown.
 */
public final class Crowd {
    /** The side of a cell, in pixels. */
    private static final double CELL = 64;

    private static final int END = -1;

    private boolean stale = true;
    private int size;
    private Entity[] members = new Entity[0];
    private int[] columns = new int[0];
    private int[] rows = new int[0];
    private int[] nextInBucket = new int[0];
    private int[] buckets = new int[1];
    /** Members are filed by their centres, so a question reaches further by the largest half size among them. */
    private double reach;

    private final List<Entity> found = new ArrayList<>();

    private Crowd() {}

    public static Crowd register(Registry registry) {
        registry.component(Dying.class);
        Crowd crowd = new Crowd();
        registry.system("forgetCrowd", Phase.CONTACT, world -> crowd.stale = true)
                .first();
        return crowd;
    }

    /** The members that overlap a body. The list is good until the next question. */
    public List<Entity> touching(World world, Body body) {
        return within(world, body.left(), body.top(), body.right(), body.bottom());
    }

    /** The members that share some area with a rectangle. The list is good until the next question. */
    public List<Entity> within(World world, double left, double top, double right, double bottom) {
        if (stale) {
            gather(world);
            file();
            stale = false;
        }
        collect(cell(left - reach), cell(top - reach), cell(right + reach), cell(bottom + reach));
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            Body body = world.find(found.get(i), Body.class);
            if (body != null
                    && body.right() > left
                    && body.left() < right
                    && body.bottom() > top
                    && body.top() < bottom) {
                found.set(kept++, found.get(i));
            }
        }
        while (found.size() > kept) {
            found.remove(found.size() - 1);
        }
        return found;
    }

    private void collect(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        found.clear();
        if ((1.0 + lastColumn - firstColumn) * (1.0 + lastRow - firstRow) > size) {
            for (int member = 0; member < size; member++) {
                found.add(members[member]);
            }
            return;
        }
        for (int row = 0; row <= lastRow - firstRow; row++) {
            for (int column = 0; column <= lastColumn - firstColumn; column++) {
                collectCell(firstColumn + column, firstRow + row);
            }
        }
    }

    private void collectCell(int column, int row) {
        for (int member = buckets[bucket(column, row)]; member != END; member = nextInBucket[member]) {
            if (columns[member] == column && rows[member] == row) {
                found.add(members[member]);
            }
        }
    }

    private void gather(World world) {
        Store<Body> bodies = world.store(Body.class);
        Store<Weight> weights = world.store(Weight.class);
        Store<Player> players = world.store(Player.class);
        Store<Dying> dying = world.store(Dying.class);
        reserve(bodies.size());
        size = 0;
        reach = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.at(i);
            Entity entity = bodies.entity(i);
            boolean getsAbout = body.grounded
                    || body.stance == Stance.ROLLING
                    || weights.find(entity) != null
                    || players.find(entity) != null;
            if (getsAbout && dying.find(entity) == null) {
                members[size] = entity;
                columns[size] = cell(body.x);
                rows[size] = cell(body.y);
                reach = Math.max(reach, Math.max(body.halfWidth, body.halfHeight));
                size++;
            }
        }
    }

    private void file() {
        Arrays.fill(buckets, END);
        for (int member = size - 1; member >= 0; member--) {
            int bucket = bucket(columns[member], rows[member]);
            nextInBucket[member] = buckets[bucket];
            buckets[bucket] = member;
        }
    }

    private void reserve(int count) {
        if (count > members.length) {
            int capacity = Integer.highestOneBit(count) * 2;
            members = new Entity[capacity];
            columns = new int[capacity];
            rows = new int[capacity];
            nextInBucket = new int[capacity];
            buckets = new int[capacity];
        }
    }

    private int bucket(int column, int row) {
        return (column + row * 7919) & (buckets.length - 1);
    }

    private static int cell(double pixels) {
        return (int) Math.floor(pixels / CELL);
    }
}
