package dev.hotcart.guards.space;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Viewpoint;

/** Asks which way the level is seen. */
public final class Perspective {
    private final Viewpoint viewpoint = new Viewpoint();

    public boolean isOverhead(World world) {
        return world.run(viewpoint.reset()).overhead;
    }
}
