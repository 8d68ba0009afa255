package dev.hotcart.guards;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.brain.Brain;
import dev.hotcart.guards.hearing.Hearing;
import dev.hotcart.guards.sight.Sight;
import dev.hotcart.guards.watcher.Watchers;
import org.osgi.service.component.annotations.Component;

/** The {@code guards} bundle. */
@Component
public final class Guards implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);

        Sight sight = Sight.register(registry);
        Hearing.register(registry);

        Watchers.register(registry, sight.cones());
        Brain.register(registry, sight);
        registry.want(Sheets.tags("marks", "alert", "investigate", "chase", "grab", "overshoot", "search", "return"));
        registry.want(Sheets.tags("suspicion", "empty", "full"));
    }
}
