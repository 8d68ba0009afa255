package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;

/**
 * How large an actor is when seen from the side, in pixels. Its {@link Body} is as large as its stance makes it now.
 *
 * @param lowHeight the height when crouching or rolling
 */
public record Stature(int width, int height, int lowHeight) {
    /** That of an actor who has no such component. */
    public static final Stature USUAL = new Stature(Player.WIDTH, Player.HEIGHT, Player.LOW_HEIGHT);

    public static Stature of(World world, Entity entity) {
        Stature own = world.find(entity, Stature.class);
        return own == null ? USUAL : own;
    }
}
