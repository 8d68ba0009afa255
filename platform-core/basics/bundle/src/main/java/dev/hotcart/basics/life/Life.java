package dev.hotcart.basics.life;

import dev.hotcart.api.Registry;

/** Registers harm and death. */
public final class Life {
    private Life() {}

    public static void register(Registry registry) {
        Invulnerability.register(registry);
        HitPoints.register(registry);
        Resisting.register(registry);
        Struck.register(registry);
        Ramming.register(registry);
        Hazards.register(registry);
        KnockBack.register(registry);
        Death.register(registry);
        FallingOut.register(registry);
    }
}
