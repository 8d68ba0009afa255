package dev.hotcart.stealth.api;

import dev.hotcart.api.Entity;

/**
 * The chain that is run each tick for each pair of {@link Eyes}. The geometry and light are already judged. The {@code
 * sight} provider's link goes last and sets {@link Eyes#sees}; an earlier one may hide the target, as a hiding place does.
 */
public final class Glimpse {
    public Entity watcher = Entity.NONE;
    public Entity target = Entity.NONE;

    /** Whether the target is in the cone, in clear line, and lit to at least the threshold. */
    public boolean visible;

    /** Whether the watcher is a guard who touches the target, which is then {@link #visible} however dark it is. */
    public boolean touching;

    /** In pixels. */
    public double distance;
}
