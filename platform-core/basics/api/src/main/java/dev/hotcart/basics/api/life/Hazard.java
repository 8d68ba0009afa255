package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;

/**
 * Makes an entity's {@code Body} run the {@link Damage} chain on what overlaps it. The touch of a creature, which is
 * anything with {@link Health}, and that of a {@link Projectile} hurt only players. Any other hurts every target.
 */
public final class Hazard {
    public boolean enabled = true;
    public String type = DamageTypes.CONTACT;
    public int amount = 1;

    /** Whether an entity is now a hazard to more than players. */
    public static boolean hurtsAll(World world, Entity entity) {
        Hazard hazard = world.find(entity, Hazard.class);
        if (hazard == null || !hazard.enabled || world.has(entity, Health.class)) {
            return false;
        }
        Projectile projectile = world.find(entity, Projectile.class);
        return projectile == null || projectile.deflected;
    }
}
