package dev.hotcart.basics.api.show;

import dev.hotcart.api.Entity;

/**
 * The camera chain, run by the view each tick. It starts where it last ended, and its last link follows the target
 * smoothly. A link with rules of its own moves the centre and answers. Zones, the level's edges and shake apply after.
 */
public final class Framing {
    public static final double LEAST_ZOOM = 0.25;
    public static final double MOST_ZOOM = 8;

    /** The body to follow: the player's, unless a link names another. */
    public Entity target = Entity.NONE;

    /** The centre of the picture, in level pixels. */
    public double x;

    public double y;

    /** Whether the picture jumps instead of following, as on a new level. A link goes straight to its resting place. */
    public boolean cut;

    /**
     * The zoom to glide to: the picture's pixels to one of the level's. Each tick it starts as the zone's, or else as the
     * tunable {@code cameraZoom}. It is kept from {@link #LEAST_ZOOM} to {@link #MOST_ZOOM}.
     */
    public double zoom = 1;

    /** How much of the level the picture shows now, in level pixels. */
    public int width;

    public int height;

    /** The size of the picture in its own pixels, which is how much it shows at a zoom of 1. */
    public int pictureWidth;

    public int pictureHeight;
}
