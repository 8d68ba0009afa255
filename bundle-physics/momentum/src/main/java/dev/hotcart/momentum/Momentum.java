package dev.hotcart.momentum;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.terrain.Terrain;
import org.osgi.service.component.annotations.Component;

/** The {@code momentum} bundle. */
@Component
public final class Momentum implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("movement");
        registry.require(Terrain.class);
        registry.component(Motion.class);
        registry.trait(Player.KIND, Motion.class, Handover::begin);
        registry.alias("groundSpeed", Motion.class, "groundSpeed");

        Feel feel = new Feel(registry);
        Abilities.register(registry, feel);
        registry.system("step", Phase.MOVE, new Step(feel, registry.perLevel(Bounds::of))::moveAll);
        Handover.register(registry);
        Blows.register(registry, feel);
        Poses.register(registry);
        Chase.register(registry);
    }
}
