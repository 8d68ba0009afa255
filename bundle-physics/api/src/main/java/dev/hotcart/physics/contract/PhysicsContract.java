package dev.hotcart.physics.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.physics.api.Jumped;
import org.osgi.service.component.annotations.Component;

/** Declares the {@code movement} slot and its events. */
@Component
public final class PhysicsContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.slot("movement", "arcade");
        registry.event(Jumped.class);
    }
}
