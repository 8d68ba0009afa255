package dev.hotcart.arcade;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.physics.api.provider.Provider;
import org.osgi.service.component.annotations.Component;

/** The {@code arcade} bundle. */
@Component
public final class Arcade implements Cartridge {
    @Override
    public void register(Registry registry) {
        Feel feel = new Feel(registry);
        Provider.register(registry, ArcadeMotion.class, new ArcadeProvider(feel))
                .migration(1, ArcadeMotion::migrate);
        new Abilities(feel).register(registry);
        registry.want(Sheets.playerTags(
                "idle", "walk", "run", "skid", "jump", "fall", "crouch", "sneak", "roll", "push", "lookUp"));
    }
}
