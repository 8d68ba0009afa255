package dev.hotcart.enemies;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The {@code enemies} bundle. */
@Component
public final class Enemies implements Cartridge {
    @Override
    public void register(Registry registry) {
        Dummy.register(registry);
        OldSaves.register(registry);
    }
}
