package dev.hotcart.threshold;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Glimpse;
import org.osgi.service.component.annotations.Component;

/** Whatever passes the threshold is seen at once. */
@Component
public final class Threshold implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("sight");
        registry.link("notice", Glimpse.class, (world, glimpse, next) -> {
                    Eyes eyes = world.get(glimpse.watcher, Eyes.class);
                    eyes.sees = glimpse.visible;
                    eyes.suspicion = glimpse.visible ? 1 : 0;
                })
                .last();
    }
}
