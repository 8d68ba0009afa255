package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.space.Touches;

/** Runs the damage chain on a player who touches a {@link Hazard}. */
final class Hazards {
    private Hazards() {}

    static void register(Registry registry) {
        // Last, so that a stomp or a roll can disarm an enemy in the tick of the touch.
        Touches.on(registry, "hazards", Hazard.class, Hazards::harm).last();
    }

    private static void harm(World world, Entity player, Entity source, Hazard hazard) {
        if (hazard.enabled && !source.equals(player) && !Invulnerability.covers(world, player)) {
            world.run(new Damage(player, source, hazard.type, hazard.amount));
        }
    }
}
