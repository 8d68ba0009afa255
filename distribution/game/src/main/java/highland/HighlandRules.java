package highland;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The game's own rules. It is built as any user's game is, against the API and the contracts alone. */
@Component
public final class HighlandRules implements Cartridge {
    @Override
    public void register(Registry registry) {
        Cannon.register(registry);
        Cannonball.register(registry);
        Cogwheel.register(registry);
        GreatClock.register(registry);
    }
}
