package dev.hotcart.runtime.history;

import dev.hotcart.runtime.guard.Reserve;
import dev.hotcart.runtime.state.Snapshot;

/**
 * How large play may make the world. History holds several copies of it, so the limit is a share of the heap: a thirty-second,
 * and at most 64 MB. The property {@code hotcart.worldMegabytes} sets another.
 */
final class SizeLimit {
    private static final long USUAL = Long.getLong(
                    "hotcart.worldMegabytes",
                    Math.max(1, Math.min(64, Runtime.getRuntime().maxMemory() >> 25)))
            << 20;

    private long bytes = USUAL;
    private long lowestUse = Reserve.used();

    long bytes() {
        return bytes;
    }

    /** Leaves room to play in a world that has begun large, or that somebody who is now stopped has made so. */
    void allowFor(Snapshot world) {
        bytes = Math.max(USUAL, world.used() + Math.max(world.used(), USUAL) / 4);
    }

    void raise() {
        bytes += bytes / 2;
    }

    /** Whether so much memory has been taken that the world should be measured before the next keyframe is due. */
    boolean isWorthMeasuring() {
        long used = Reserve.used();
        boolean grown = used - lowestUse > 2 * bytes;
        lowestUse = grown ? used : Math.min(lowestUse, used);
        return grown;
    }
}
