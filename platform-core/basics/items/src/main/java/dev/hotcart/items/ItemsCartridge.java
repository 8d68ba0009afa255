package dev.hotcart.items;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The {@code items} bundle: the inventory, things to pick up, and using what is in reach. */
@Component
public final class ItemsCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        Inventories.register(registry);
        Interaction.register(registry);
        AbilityPickUp.register(registry);
    }
}
