package dev.hotcart.momentum;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.physics.api.provider.Provider;
import org.osgi.service.component.annotations.Component;

/** The {@code momentum} bundle. */
@Component
public final class Momentum implements Cartridge {
    @Override
    public void register(Registry registry) {
        Feel feel = new Feel(registry);
        Provider.register(registry, MomentumMotion.class, new MomentumProvider(feel, registry.perLevel(Bounds::of)));
        registry.alias("groundSpeed", MomentumMotion.class, "groundSpeed");
        Abilities.register(registry, feel);
        Blows.register(registry, feel);
        Animations.register(registry);
        Chase.register(registry);
    }
}
