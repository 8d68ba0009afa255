package dev.hotcart.runtime.history;

import dev.hotcart.runtime.guard.Reserve;
import dev.hotcart.runtime.state.Snapshot;
import org.jspecify.annotations.Nullable;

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

    /** The world that the limit has yet to allow for. It may still be being copied. */
    private @Nullable Snapshot allowed;

    long bytes() {
        if (allowed != null) {
            bytes = Math.max(USUAL, allowed.used() + Math.max(allowed.used(), USUAL) / 4);
            allowed = null;
        }
        return bytes;
    }

    /** Leaves room to play in a world that has begun large, or that somebody who is now stopped has made so. */
    void allowFor(Snapshot world) {
        allowed = world;
    }

    void raise() {
        bytes = bytes() * 3 / 2;
    }

    /** Whether so much memory has been taken that the world should be measured before the next keyframe is due. */
    boolean isWorthMeasuring() {
        long used = Reserve.used();
        boolean grown = used - lowestUse > 2 * bytes();
        lowestUse = grown ? used : Math.min(lowestUse, used);
        return grown;
    }
}
