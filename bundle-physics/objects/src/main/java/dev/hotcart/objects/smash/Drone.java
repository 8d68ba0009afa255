package dev.hotcart.objects.smash;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.space.Trig;
import java.util.Locale;

/** A clockwork wasp that hovers to and fro. It hurts to touch. */
public final class Drone {
    private static final int HOUR = 3600 * World.TICKS_PER_SECOND;
    private static final Property<Double> DX = Property.number("dx", 0);
    private static final Property<Double> DY = Property.number("dy", 0);
    private static final Property<Integer> TICKS = Property.integer("ticks", 120, 1, HOUR);
    private static final Property<Integer> HEALTH = Property.integer("health", 1, 1, 9999);
    private static final Property<Integer> DAMAGE = Property.integer("damage", 1, 0, 9999);
    private static final Property<String> HARM = Property.text("harm", DamageTypes.CONTACT);
    private static final int WIDTH = 24;
    private static final int HEIGHT = 20;

    double homeX;
    double homeY;
    double dx;
    double dy;

    /** How long one way takes. */
    int ticks;

    /** How far it is through the round trip. */
    int age;

    int damage;
    String harm = "";

    public static void register(Registry registry) {
        registry.component(Drone.class);
        registry.kind("drone", Drone::spawn).with(Facing.PROPERTY, DX, DY, TICKS, HEALTH, DAMAGE, HARM);
        registry.system(
                "hover", Phase.THINK, Drone.class, Body.class, (world, entity, drone, body) -> drone.hover(body));
        Resistances.offer(registry, "drone");
        registry.extend("drone", (world, spawn) -> {
            Resistances resistances = Resistances.of(world, spawn.entity());
            resistances.soft = true;
            resistances.frail = true;
        });
        registry.trait(
                "drone",
                Hazard.class,
                (world, entity) -> world.get(entity, Drone.class).sting());
        registry.on("wreckDrone", Died.class, (world, died) -> {
            if (world.has(died.entity(), Drone.class)) {
                Body body = world.get(died.entity(), Body.class);
                world.emit(SoundCue.at("defeat", body));
                world.emit(new Burst("puff", body.x, body.y));
                world.emit(new Burst("spark", body.x, body.y));
            }
        });
        registry.want(Sheets.tags("drone", "fly", "charged").forKind("drone"));
    }

    private static void spawn(World world, Spawn spawn) {
        Body body = world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), WIDTH, HEIGHT));
        body.facing = spawn.get(Facing.PROPERTY);
        Drone drone = world.add(spawn.entity(), new Drone());
        drone.homeX = body.x;
        drone.homeY = body.y;
        drone.dx = spawn.get(DX);
        drone.dy = spawn.get(DY);
        drone.ticks = spawn.get(TICKS);
        drone.damage = spawn.get(DAMAGE);
        drone.harm = spawn.get(HARM).strip().toLowerCase(Locale.ROOT);
        world.add(spawn.entity(), Health.of(spawn.get(HEALTH)));
        world.add(spawn.entity(), Sprite.of("drone", drone.harm.equals(DamageTypes.ELECTRICITY) ? "charged" : "fly"));
    }

    private void hover(Body body) {
        age = (age + 1) % (2 * ticks);
        double along = (1 - Trig.cos(Math.PI * age / ticks)) / 2;
        body.vx = homeX + dx * along - body.x;
        body.vy = homeY + dy * along - body.y;
        body.x = homeX + dx * along;
        body.y = homeY + dy * along;
        body.facing = body.facing.towards(body.vx);
    }

    private Hazard sting() {
        Hazard hazard = new Hazard();
        hazard.type = harm;
        hazard.amount = damage;
        return hazard;
    }
}
