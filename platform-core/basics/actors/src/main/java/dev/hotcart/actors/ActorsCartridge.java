package dev.hotcart.actors;

import dev.hotcart.actors.file.Definitions;
import dev.hotcart.actors.mind.Bosses;
import dev.hotcart.actors.mind.Minds;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.terrain.Terrain;
import org.osgi.service.component.annotations.Component;

/** The {@code actors} bundle. */
@Component
public final class ActorsCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        ActorWords words = new ActorWords(registry);
        Definitions definitions = new Definitions(registry);
        Keys.register(registry, words);
        ActorKinds.register(registry, definitions, new Fitting(registry, definitions));
        Minds.register(registry, words, definitions);
        Bosses.register(registry, words, definitions);
        Presence.register(registry, definitions);
    }
}
