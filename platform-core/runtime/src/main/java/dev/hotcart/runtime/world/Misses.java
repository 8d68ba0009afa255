package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.runtime.state.Entities;
import java.util.Arrays;

/**
 * For each entity, which of a chain's first 64 links have been found to need a component that it lacks. Most links are for a few
 * entities, so this lets a chain jump over many at once. What is known of an entity is forgotten when it gains any component.
 */
final class Misses {
    private final Entities entities;
    private long[] missed = {};
    private int[] gains = {};

    Misses(Entities entities) {
        this.entities = entities;
    }

    /** The first link from this one that is not known to pass over an entity, which must exist. */
    int skip(Entity entity, int link) {
        int index = entity.index();
        if (index >= missed.length) {
            missed = Arrays.copyOf(missed, entities.size() + entities.size() / 2);
            gains = Arrays.copyOf(gains, missed.length);
        }
        if (gains[index] != entities.gains(index)) {
            gains[index] = entities.gains(index);
            missed[index] = 0;
        }
        return link < Long.SIZE ? link + Long.numberOfTrailingZeros(~(missed[index] >>> link)) : link;
    }

    /** Call it after {@link #skip}, before anything can have changed. */
    void note(Entity entity, int link) {
        missed[entity.index()] |= link < Long.SIZE ? 1L << link : 0;
    }
}
