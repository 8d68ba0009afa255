package dev.hotcart.paths;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Pathfinding;
import org.osgi.service.component.annotations.Component;

/** The {@code paths} bundle: the default pathfinding, and the following of errands. */
@Component
public final class PathsCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        Dangers dangers =
                new Dangers(registry.tunable("avoidDangers", true, "Whether routes keep out of pits and hazards"));
        registry.provide(Pathfinding.class, new TerrainPathfinding(registry, dangers));
        Errands.register(registry, dangers);
        Chasing.register(registry);
    }
}
