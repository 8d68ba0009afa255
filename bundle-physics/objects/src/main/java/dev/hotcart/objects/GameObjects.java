package dev.hotcart.objects;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.objects.haul.Conveyor;
import dev.hotcart.objects.haul.Crate;
import dev.hotcart.objects.ring.Collecting;
import dev.hotcart.objects.smash.AttackingRams;
import dev.hotcart.objects.smash.Breakable;
import dev.hotcart.objects.smash.Drone;
import dev.hotcart.objects.smash.Fragile;
import dev.hotcart.objects.smash.Monitor;
import dev.hotcart.objects.surface.Corkscrew;
import dev.hotcart.objects.surface.WaterRun;
import org.osgi.service.component.annotations.Component;

/** The {@code objects} bundle. */
@Component
public final class GameObjects implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        Collecting.register(registry);
        Monitor.register(registry);
        Breakable.register(registry);
        Fragile.register(registry);
        Drone.register(registry);
        registry.link("attacking", Ram.class, new AttackingRams());
        Crate.register(registry);
        Conveyor.register(registry);
        Corkscrew.register(registry);
        WaterRun.register(registry);
    }
}
