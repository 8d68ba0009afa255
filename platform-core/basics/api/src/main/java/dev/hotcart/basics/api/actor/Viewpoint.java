package dev.hotcart.basics.api.actor;

import dev.hotcart.api.World;

/**
 * The question "is the level seen from above?". A movement provider that works that way answers it, so the answer can
 * change at any tick.
 *
 * <p>Seen from above there is no gravity, terrain is the floor plan, and an actor's {@link Body} is its footprint, on
 * which its sprite stands.
 *
 * <pre>{@code
 * if (world.run(viewpoint.reset()).overhead) {
 *     walkInAnyDirection();
 * }
 * }</pre>
 */
public final class Viewpoint {
    public boolean overhead;

    /** Starts again: seen from the side. */
    public Viewpoint reset() {
        overhead = false;
        return this;
    }

    /** Asks the question afresh, and returns its answer. */
    public boolean isOverhead(World world) {
        return world.run(reset()).overhead;
    }
}
