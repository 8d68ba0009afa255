package dev.hotcart.terrain;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The {@code terrain} bundle: the default terrain, and the kinds that make it. */
@Component
public final class TerrainCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        LevelTerrain.register(registry);
    }
}
