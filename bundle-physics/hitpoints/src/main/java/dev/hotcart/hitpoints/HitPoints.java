package dev.hotcart.hitpoints;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/**
 * The {@code hitpoints} bundle: the player is hurt like everything else.
 *
 * <p>The damage chain ends in basics' hit points, which enemies and games with no physics need too. Other providers
 * answer for the player ahead of that link, so this one has only to take the slot from them.
 */
@Component
public final class HitPoints implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.fill("health");
    }
}
