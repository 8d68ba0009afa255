package dev.hotcart.basics.life;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.contact.Crowd;

/** Registers the flow of a game. */
public final class Life {
    private Life() {}

    public static void register(Registry registry, Crowd crowd) {
        Invulnerability.register(registry);
        HitPoints.register(registry);
        Hazards.register(registry);
        KnockBack.register(registry);
        Death.register(registry);
        Pit.register(registry, crowd);
        RespawnPoint.register(registry);
        Checkpoint.register(registry);
        Entrance.register(registry);
        Exit.register(registry);
    }
}
