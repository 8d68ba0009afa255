package dev.hotcart.physics.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.physics.api.Jumped;
import dev.hotcart.physics.api.PowerUp;
import dev.hotcart.physics.api.Rings;
import dev.hotcart.physics.api.SteeringLock;
import dev.hotcart.physics.api.Submerged;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Declares the {@code movement} and {@code health} slots, and the data that their providers share. */
@Component
public final class PhysicsContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.slot("movement", "arcade");
        registry.slot("health", "hitpoints");
        registry.component(Submerged.class);
        registry.component(Rings.class);
        registry.trait(Player.KIND, Rings.class);
        registry.check(Rings.class, (world, rings) -> {
            if (rings.count < 0) {
                throw new Problem("rings cannot be " + rings.count + "; use 0 or more");
            }
        });
        registry.alias("rings", Rings.class, "count");
        registry.alias("rolling", (world, entity) -> {
            Body body = world.find(entity, Body.class);
            return body == null ? null : body.stance == Stance.ROLLING;
        });
        Stream.of(Jumped.class, PowerUp.class, SteeringLock.class).forEach(registry::event);
    }
}
