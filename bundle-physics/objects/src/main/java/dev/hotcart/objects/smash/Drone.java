package dev.hotcart.objects.smash;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.objects.prop.Touch;
import dev.hotcart.physics.api.Attacking;
import java.util.Locale;

/** A clockwork wasp that hovers to and fro. It hurts to touch, unless the player is attacking, who bounces off it. */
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

    /** How long one that survives a blow can neither hurt nor be hurt. */
    private static final int DAZED_TICKS = 32;

    /** What a blow from below or on the way up takes off the player's speed, in pixels per tick. */
    private static final double SLOWING = 1;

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
        Attacking attacking = new Attacking();
        registry.component(Drone.class);
        registry.kind("drone", Drone::spawn).with(Facing.PROPERTY, DX, DY, TICKS, HEALTH, DAMAGE, HARM);
        registry.system(
                "hover", Phase.THINK, Drone.class, Body.class, (world, entity, drone, body) -> drone.hover(body));
        registry.system("meetDrones", Phase.CONTACT, Player.class, Body.class, (world, player, marker, body) -> {
            if (Touch.isAlive(world, player)) {
                meetAll(world, player, body, attacking);
            }
        });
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
        double along = (1 - StrictMath.cos(Math.PI * age / ticks)) / 2;
        body.vx = homeX + dx * along - body.x;
        body.vy = homeY + dy * along - body.y;
        body.x = homeX + dx * along;
        body.y = homeY + dy * along;
        body.facing = body.facing.towards(body.vx);
    }

    private static void meetAll(World world, Entity player, Body body, Attacking attacking) {
        Store<Drone> drones = world.store(Drone.class);
        for (int i = 0; i < drones.size(); i++) {
            Entity entity = drones.entity(i);
            Body box = world.get(entity, Body.class);
            if (!Touch.reaches(body, box, box.halfWidth, box.halfHeight) || isDazed(world, entity)) {
                continue;
            }
            if (world.run(attacking.of(player)).attacking) {
                strike(world, player, body, entity, box);
                // A second rebound in the same tick would undo the first.
                return;
            }
            if (!isDazed(world, player)) {
                world.run(new Damage(player, entity, drones.at(i).harm, drones.at(i).damage));
            }
        }
    }

    private static boolean isDazed(World world, Entity entity) {
        Health health = world.find(entity, Health.class);
        return health != null && health.invulnerable > 0;
    }

    private static void strike(World world, Entity player, Body body, Entity drone, Body box) {
        world.run(new Damage(drone, player, DamageTypes.STOMP, 1));
        Health health = world.get(drone, Health.class);
        if (health.points > 0) {
            health.invulnerable = DAZED_TICKS;
            body.vx = -body.vx;
            body.vy = -body.vy;
            world.emit(SoundCue.at("stomp", box));
        } else if (body.grounded) {
            return;
        } else if (body.vy < 0) {
            body.vy += SLOWING;
        } else {
            body.vy = body.y < box.y ? -body.vy : body.vy - SLOWING;
        }
    }
}
