package dev.hotcart.physics.api;

import dev.hotcart.api.Named;

/** The rings that a player carries. Scripts know the count as {@code player.rings}. */
@Named("carriedRings")
public final class Rings {
    public int count;
}
