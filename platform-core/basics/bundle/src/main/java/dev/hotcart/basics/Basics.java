package dev.hotcart.basics;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.actor.Actors;
import dev.hotcart.basics.life.Life;
import dev.hotcart.basics.space.BodySpace;
import org.osgi.service.component.annotations.Component;

/** The always-on bundle: bodies, controls, states, damage and space. It draws nothing. */
@Component
public final class Basics implements Cartridge {
    @Override
    public void register(Registry registry) {
        Actors.register(registry);
        BodySpace.register(registry);
        Life.register(registry);
        registry.edit("spawn KIND X Y", (world, call) -> world.spawn(call.text(0), call.number(1), call.number(2)));
    }
}
