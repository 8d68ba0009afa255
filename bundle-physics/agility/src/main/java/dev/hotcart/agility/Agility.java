package dev.hotcart.agility;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The {@code agility} bundle. */
@Component
public final class Agility implements Cartridge {
    @Override
    public void register(Registry registry) {
        Dash.register(registry);
        WallJump.register(registry);
        LedgeGrab.register(registry);
    }
}
