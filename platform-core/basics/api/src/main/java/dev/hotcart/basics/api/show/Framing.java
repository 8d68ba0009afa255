package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;

/**
 * The camera chain, run by the view each tick. It starts where it last ended, and its last link follows the target
 * smoothly. A link with rules of its own moves the centre and answers. Zones, the level's edges and shake apply after.
 */
public final class Framing {
    /** The body to follow: the player's, unless a link names another. */
    public Entity target = Entity.NONE;

    /** The centre of the picture, in level pixels. */
    public double x;

    public double y;

    /** Whether the picture jumps instead of following, as on a new level. A link goes straight to its resting place. */
    public boolean cut;

    /** The size of the picture. */
    public int width;

    public int height;
}
