package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@link Solid} entities in one area, in the order of their ids, however they were found. */
final class Blocks {
    private final List<Block> blocks = new ArrayList<>();
    private int size;
    private Entity self = Entity.NONE;
    private int left;
    private int top;
    private int right;
    private int bottom;

    /** Starts again, for an area and an entity that is left out. */
    void reset(Entity except, int areaLeft, int areaTop, int areaRight, int areaBottom) {
        size = 0;
        self = except;
        left = areaLeft;
        top = areaTop;
        right = areaRight;
        bottom = areaBottom;
    }

    /** Adds an entity if it is terrain in the area now. */
    void offer(Entity entity, @Nullable Solid solid, @Nullable Body body) {
        if (solid == null || body == null || !solid.enabled || entity.equals(self)) {
            return;
        }
        if (size == blocks.size()) {
            blocks.add(new Block());
        }
        Block block = blocks.get(size);
        block.cover(body, body.x, body.y);
        if (block.overlaps(left, top, right, bottom)) {
            block.entity = entity;
            block.oneWay = solid.oneWay;
            for (int i = size++; i > 0 && blocks.get(i - 1).entity.index() > entity.index(); i--) {
                Collections.swap(blocks, i - 1, i);
            }
        }
    }

    int size() {
        return size;
    }

    Block get(int position) {
        return blocks.get(position);
    }

    void remove(int position) {
        blocks.add(blocks.remove(position));
        size--;
    }
}
