package example.doublejump;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.physics.api.Takeoff;
import org.osgi.service.component.annotations.Component;

/** A second jump in the air. It only allows the jump, so each movement provider makes it in its own way. */
@Component
public final class DoubleJump implements Cartridge {
    /** The core keeps this, so it is saved, rewound and carried through a swap. */
    public static final class AirJumps {
        public int used;
    }

    @Override
    public void register(Registry registry) {
        var jumps = registry.tunable("jumps", 1, 0, 9, "How many jumps may be made in the air");
        var strength = registry.tunable("strength", 0.9, 0.1, 2, "Their speed, times that of a jump from the ground");
        registry.component(AirJumps.class);
        registry.trait(Player.KIND, AirJumps.class);

        Parts ability = registry.ability("doubleJump");
        ability.link("jumpAgain", Takeoff.class, (world, takeoff, next) -> {
            // The provider answers first, so that a jump from the ground or in coyote time costs nothing.
            next.pass();
            AirJumps air = world.find(takeoff.entity, AirJumps.class);
            if (!takeoff.allowed && air != null && air.used < jumps.getAsInt()) {
                air.used++;
                takeoff.allowed = true;
                takeoff.strength = strength.getAsDouble();
                Body body = world.get(takeoff.entity, Body.class);
                world.emit(new Burst("puff", body.x, body.bottom()));
            }
        });
        ability.system("refill", Phase.SETTLE, AirJumps.class, Body.class, (world, entity, air, body) -> {
            if (body.grounded) {
                air.used = 0;
            }
        });
    }
}
