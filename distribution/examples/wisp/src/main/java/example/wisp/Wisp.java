package example.wisp;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.combat.api.Flight;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** The motion {@code seek}. The weapon that uses it is data: {@code assets/weapons/wisp.toml}. */
@Component
public final class Wisp implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.link("seek", Flight.class, (world, flight, next) -> {
            if (!flight.motion.equals("seek")) {
                next.pass();
                return;
            }
            Body body = world.get(flight.entity, Body.class);
            Body target = nearestTarget(world, flight, body);
            if (target != null) {
                turn(body, target, StrictMath.toRadians(flight.parameter("turn", 4)));
            }
        });
    }

    private static @Nullable Body nearestTarget(World world, Flight flight, Body from) {
        Body nearest = null;
        double reach = flight.parameter("range", 200);
        Store<Health> living = world.store(Health.class);
        for (int i = 0; i < living.size(); i++) {
            Body body = world.find(living.entity(i), Body.class);
            if (body != null && !living.entity(i).equals(flight.thrower)) {
                double distance = StrictMath.hypot(body.x - from.x, body.y - from.y);
                if (distance < reach) {
                    reach = distance;
                    nearest = body;
                }
            }
        }
        return nearest;
    }

    /** StrictMath gives the same bits on every machine, which replays depend on. */
    private static void turn(Body body, Body target, double mostRadians) {
        double speed = StrictMath.hypot(body.vx, body.vy);
        double heading = StrictMath.atan2(body.vy, body.vx);
        double wanted = StrictMath.atan2(target.y - body.y, target.x - body.x);
        double error = StrictMath.IEEEremainder(wanted - heading, 2 * Math.PI);
        heading += Math.max(-mostRadians, Math.min(error, mostRadians));
        body.vx = speed * StrictMath.cos(heading);
        body.vy = speed * StrictMath.sin(heading);
    }
}
