package dev.hotcart.sneaking;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.terrain.Terrain;
import org.osgi.service.component.annotations.Component;

/** The {@code sneaking} bundle. */
@Component
public final class Sneaking implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        HidingPlace.register(registry);
        Hiding.register(registry);
        Aim.register(registry);
        Noisemakers.register(registry);
        FadingWalls.register(registry);
    }
}
