package dev.hotcart.suspicion;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.stealth.api.Glimpse;
import org.osgi.service.component.annotations.Component;

/** Whatever passes the threshold fills a meter, and is seen once that is full. */
@Component
public final class Suspicion implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("sight");
        registry.link("notice", Glimpse.class, new Meter(registry)).last();
    }
}
