package dev.hotcart.climbing;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.terrain.Terrain;
import org.osgi.service.component.annotations.Component;

/** The {@code climbing} bundle: stairs and ropes. */
@Component
public final class ClimbingCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        Climbing.register(registry);
    }
}
