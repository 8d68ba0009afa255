package dev.hotcart.basics;

import dev.hotcart.api.Call;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.actor.Actors;
import dev.hotcart.basics.life.Life;
import dev.hotcart.basics.party.Seats;
import dev.hotcart.basics.space.BodySpace;
import java.util.LinkedHashMap;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** The always-on bundle: bodies, controls, states, damage and space. It draws nothing. */
@Component
public final class Basics implements Cartridge {
    @Override
    public void register(Registry registry) {
        Actors.register(registry);
        BodySpace.register(registry);
        Life.register(registry);
        Seats.register(registry);
        registry.edit("spawn KIND X Y [PROPERTY=VALUE...]", Basics::spawn);
    }

    private static void spawn(World world, Call call) {
        Map<String, String> properties = new LinkedHashMap<>();
        for (String word : call.arguments().subList(3, call.arguments().size())) {
            int equals = word.indexOf('=');
            if (equals < 1) {
                throw new Problem(
                        "\"" + word + "\" is not a property; write NAME=VALUE, in quotes if it holds a space");
            }
            properties.put(word.substring(0, equals), word.substring(equals + 1));
        }
        world.spawn(call.text(0), call.number(1), call.number(2), properties);
    }
}
