package dev.hotcart.guards;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.brain.Brain;
import dev.hotcart.guards.errand.Errands;
import dev.hotcart.guards.hearing.Hearing;
import dev.hotcart.guards.light.Illumination;
import dev.hotcart.guards.light.Lights;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.guards.sight.Sight;
import dev.hotcart.guards.watcher.Watchers;
import org.osgi.service.component.annotations.Component;

/** The {@code guards} bundle. */
@Component
public final class Guards implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        Illumination light = Lights.register(registry);
        Resource<Cone> cones = Sight.register(registry, light);
        Hearing.register(registry);
        Errands.register(registry);
        Watchers.register(registry, cones);
        Brain.register(registry);
    }
}
