package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;

/**
 * How large an actor is when seen from the side, in pixels. Its {@link Body} is as large as its stance makes it now, or
 * is its footprint when the level is seen from above.
 *
 * <pre>{@code
 * Stature.set(world, player, 10, 20, 15);
 * }</pre>
 *
 * @param lowHeight the height when crouching or rolling
 */
public record Stature(int width, int height, int lowHeight) {
    /** That of an actor who has no such component. */
    public static final Stature USUAL = new Stature(Player.WIDTH, Player.HEIGHT, Player.LOW_HEIGHT);

    public Stature {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a size must be at least 1 by 1, not " + width + " by " + height);
        }
        if (lowHeight < 1 || lowHeight > height) {
            throw new IllegalArgumentException(
                    "lowHeight must be from 1 to the height, " + height + ", not " + lowHeight);
        }
    }

    public static Stature of(World world, Entity entity) {
        Stature own = world.find(entity, Stature.class);
        return own == null ? USUAL : own;
    }

    /**
     * Gives an entity a size, as it is spawned or in play. Its feet stay where they are. A player who has grown into
     * terrain crouches, or is moved to the nearest free place.
     */
    public static void set(World world, Entity entity, int width, int height, int lowHeight) {
        if (world.add(entity, new Stature(width, height, lowHeight)).fit(world, entity)) {
            world.emit(new Grew(entity));
        }
    }

    /** Makes an entity's body this large, whatever is in the way, and returns whether it has grown. */
    public boolean fit(World world, Entity entity) {
        Body body = world.find(entity, Body.class);
        if (body == null) {
            return false;
        }
        boolean overhead = new Viewpoint().isOverhead(world);
        double wide = overhead ? footprintWidth() : width;
        double tall = overhead ? footprintDepth() : heightIn(body.stance);
        boolean grows = wide > 2 * body.halfWidth || tall > 2 * body.halfHeight;
        body.halfWidth = wide / 2;
        body.resize(tall);
        return grows;
    }

    public int heightIn(Stance stance) {
        return stance == Stance.STANDING ? height : lowHeight;
    }

    /** The width of the floor that it covers when seen from above: two thirds of its own. */
    public int footprintWidth() {
        return (2 * width + 1) / 3;
    }

    /** The depth of that floor: two thirds of its width. */
    public int footprintDepth() {
        return (2 * footprintWidth() + 1) / 3;
    }
}
