package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The chain that collects the names that a {@link PowerUp} may have, so that a mistyped one can be reported. */
public final class PowerUpNames {
    public final List<String> names = new ArrayList<>();

    /** Registers what a power-up of this name does to its entity, and lists the name. */
    public static void declare(Parts parts, String name, BiConsumer<World, Entity> effect) {
        parts.on(name, PowerUp.class, (world, powerUp) -> {
            if (powerUp.name().equals(name) && world.exists(powerUp.entity())) {
                effect.accept(world, powerUp.entity());
            }
        });
        parts.link(name, PowerUpNames.class, (world, known, next) -> {
            known.names.add(name);
            next.pass();
        });
    }
}
