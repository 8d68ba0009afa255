package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.combat.api.Hurtbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Everything that can be hit in this tick, filed by place so that a hitbox tries only its neighbours. */
final class Hurtboxes {
    /** The side of a cell, in pixels. */
    private static final int CELL = 64;

    /** Kept from tick to tick only so as not to allocate. The first {@link #count} are in use. */
    private final List<Target> pool = new ArrayList<>();

    private final List<Entity> overlapped = new ArrayList<>();
    private int count;

    /** For each hash of a cell, one more than the place of its last target. */
    private int[] chains = new int[0];

    /** It follows from the count alone, so that the order of answers does too. */
    private int mask;

    private double largestHalf;

    private static final class Target {
        final Body area = new Body();
        Entity entity = Entity.NONE;
        int earlier;
    }

    /** Makes a box the area in which an entity can be hit, and returns whether it has one. */
    static boolean measure(World world, Entity entity, Body area) {
        Body body = world.find(entity, Body.class);
        Hurtbox hurtbox = world.find(entity, Hurtbox.class);
        if (body == null || (hurtbox != null && !hurtbox.enabled)) {
            return false;
        }
        area.x = hurtbox == null ? body.x : body.x + body.facing.sign() * hurtbox.offsetX;
        area.y = hurtbox == null ? body.y : body.y + hurtbox.offsetY;
        area.halfWidth = hurtbox == null ? body.halfWidth : hurtbox.halfWidth;
        area.halfHeight = hurtbox == null ? body.halfHeight : hurtbox.halfHeight;
        area.duck = hurtbox == null ? body.duck : 0;
        return true;
    }

    void gather(World world) {
        Store<Health> healths = world.store(Health.class);
        mask = Integer.highestOneBit(healths.size() | 1) * 2 - 1;
        if (chains.length <= mask) {
            chains = new int[mask + 1];
        }
        Arrays.fill(chains, 0, mask + 1, 0);
        count = 0;
        largestHalf = 0;
        for (int i = 0; i < healths.size(); i++) {
            add(world, healths.entity(i));
        }
    }

    /** The entities that a box overlaps, perhaps with repeats. The list is good until the next question. */
    List<Entity> overlapping(Body box) {
        overlapped.clear();
        long left = cell(box.left() - largestHalf);
        long top = cell(box.top() - largestHalf);
        long columns = cell(box.right() + largestHalf) - left + 1;
        long rows = cell(box.bottom() + largestHalf) - top + 1;
        if ((double) columns * rows > mask) {
            for (int chain = 0; chain <= mask; chain++) {
                follow(chain, box);
            }
        } else {
            for (long i = 0; columns > 0 && i < columns * rows; i++) {
                follow(hash(left + i % columns, top + i / columns), box);
            }
        }
        return overlapped;
    }

    private void add(World world, Entity entity) {
        if (count == pool.size()) {
            pool.add(new Target());
        }
        Target target = pool.get(count);
        Body area = target.area;
        if (measure(world, entity, area)) {
            int chain = hash(cell(area.x), cell(area.y));
            target.entity = entity;
            target.earlier = chains[chain];
            chains[chain] = ++count;
            largestHalf = Math.max(largestHalf, Math.max(area.halfWidth, area.halfHeight));
        }
    }

    private void follow(int chain, Body box) {
        for (int link = chains[chain]; link > 0; link = pool.get(link - 1).earlier) {
            Target target = pool.get(link - 1);
            if (target.area.overlaps(box)) {
                overlapped.add(target.entity);
            }
        }
    }

    private int hash(long column, long row) {
        return (int) (column + 1013 * row) & mask;
    }

    private static long cell(double pixels) {
        return Math.floorDiv((int) pixels, CELL);
    }
}
