package dev.hotcart.objects.surface;

import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.physics.api.Foothold;
import java.util.function.DoubleSupplier;

/** The ability {@code waterRun}: water bears a runner who comes at its surface level and fast. */
public final class WaterRun {
    private static final int SPRAY_TICKS = 4;

    private final DoubleSupplier speed;

    private WaterRun(Registry registry) {
        speed = registry.tunable("waterRunSpeed", 7.0, 0.5, 64, "The least speed that water bears, px/tick");
    }

    public static void register(Registry registry) {
        registry.component(Skimmable.class);
        registry.trait("water", Skimmable.class);
        Parts ability = registry.ability("waterRun");
        ability.link("skim", Foothold.class, new WaterRun(registry)::offer);
        ability.system("spray", Phase.CONTACT, Player.class, Body.class, (world, player, marker, body) -> {
            if (world.tick() % SPRAY_TICKS == 0 && body.grounded && world.has(body.support, Skimmable.class)) {
                world.emit(new Burst("spray", body.x, body.bottom()));
            }
        });
    }

    private void offer(World world, Foothold foothold, Link.Next next) {
        if (foothold.feet == Direction.DOWN && Math.abs(foothold.speed) >= speed.getAsDouble()) {
            Store<Skimmable> waters = world.store(Skimmable.class);
            for (int i = 0; i < waters.size(); i++) {
                Body water = world.find(waters.entity(i), Body.class);
                boolean level = water != null && foothold.y == Math.round(water.top());
                if (water != null
                        && level
                        && foothold.distance > 0
                        && Math.abs(foothold.x - water.x) <= water.halfWidth) {
                    foothold.offer(0, 0, waters.entity(i));
                }
            }
        }
        next.pass();
    }

    /** Marks water that can be run on. */
    static final class Skimmable {}
}
