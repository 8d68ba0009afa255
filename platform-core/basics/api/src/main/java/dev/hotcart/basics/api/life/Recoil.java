package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that shapes the knock-back of a {@link Hurt} player. Basics fills it from its tunables, a movement provider
 * with rules of its own overwrites it in a {@code first} link, and others, such as water, scale it.
 */
public final class Recoil implements Personal {
    public Entity entity = Entity.NONE;

    /** What dealt the blow, or {@link Entity#NONE}. */
    public Entity source = Entity.NONE;

    /** The velocity that the body is thrown with, in pixels per tick. */
    public double vx;

    public double vy;

    /** The longest that the body stays in the {@code hurt} state if it does not land. */
    public int ticks;

    @Override
    public Entity subject() {
        return entity;
    }
}
