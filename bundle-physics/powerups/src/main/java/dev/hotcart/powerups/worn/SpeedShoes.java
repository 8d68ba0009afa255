package dev.hotcart.powerups.worn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.PowerUpNames;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** A spell of greater top speed and grip. */
public final class SpeedShoes {
    private static final int DUST_EVERY = 6;

    int ticks;

    public static void register(Registry registry) {
        IntSupplier duration = registry.tunable("shoesTicks", 1200, 1, 216_000, "How long speed shoes last, ticks");
        DoubleSupplier boost =
                registry.tunable("shoesBoost", 2.0, 1, 8, "Top speed and grip in shoes, times the usual");
        registry.component(SpeedShoes.class);
        registry.alias("shoes", (world, entity) -> world.has(entity, SpeedShoes.class));
        PowerUpNames.declare(registry, "speed-shoes", (world, entity) -> {
            world.add(entity, new SpeedShoes()).ticks = duration.getAsInt();
            Worn.announce(world, entity, "speed-shoes");
        });
        registry.system("wearOutShoes", Phase.CONTACT, SpeedShoes.class, Body.class, SpeedShoes::wearOut)
                .first();
        registry.on("loseShoes", Died.class, (world, died) -> world.remove(died.entity(), SpeedShoes.class));
        registry.ability("speedShoes")
                .link("hurry", Gait.class, (world, gait, next) -> {
                    if (world.has(gait.entity, SpeedShoes.class)) {
                        gait.topSpeed *= boost.getAsDouble();
                        gait.acceleration *= boost.getAsDouble();
                        gait.friction *= boost.getAsDouble();
                    }
                    next.pass();
                })
                .last()
                .before("water");
    }

    private static void wearOut(World world, Entity entity, SpeedShoes shoes, Body body) {
        if (--shoes.ticks <= 0) {
            world.remove(entity, SpeedShoes.class);
        } else if (shoes.ticks % DUST_EVERY == 0 && Math.abs(body.vx) > 1 && body.grounded) {
            world.emit(new Burst("shoe-sparks", body.x, body.bottom()));
        }
    }
}
