package dev.hotcart.weapons;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import dev.hotcart.weapons.attack.Attacks;
import dev.hotcart.weapons.hit.Hits;
import dev.hotcart.weapons.loot.Drops;
import dev.hotcart.weapons.missile.Missiles;
import org.osgi.service.component.annotations.Component;

/** The {@code weapons} bundle. */
@Component
public final class Weapons implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        WeaponLibrary armoury = WeaponLibrary.register(registry);
        Missiles missiles = Missiles.register(registry, armoury, Hits.register(registry));
        Attacks.register(registry, armoury, missiles);
        Drops.register(registry, armoury);
    }
}
