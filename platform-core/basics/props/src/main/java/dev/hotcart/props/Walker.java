package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Haven;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;

/**
 * A beetle that patrols between walls and ledges and hurts to touch. A stomp defeats it. A roll sends it rolling, harmless
 * to players, until a wall flattens it. It is complete when it is flattened or gone.
 */
final class Walker {
    private static final double FASTEST = 16;
    private static final Property<Double> SPEED = Property.number("speed", 0.5, 0, FASTEST);
    private static final Property<Integer> HEALTH = Property.integer("health", 1, 1, 9999);
    private static final int WIDTH = 20;
    private static final int HEIGHT = 16;
    private static final int FLAT_TICKS = 40;
    /** The drop that it will step down, in pixels. */
    private static final int LEEWAY = 4;

    /** In pixels per tick, walking or rolling. */
    double speed;

    int health;
    int damage;
    Stage stage = Stage.WALKING;
    int ticksLeft;
    /** Whether it tried to move in this tick, so that standing still afterwards means a wall. */
    boolean pushing;

    enum Stage {
        WALKING,
        ROLLING,
        FLAT
    }

    static void register(Registry registry) {
        DoubleSupplier bounce =
                registry.tunable("stompBounce", 4.5, 0, 16, "How fast a stomp on a walker throws a player up, px/tick");
        DoubleSupplier roll =
                registry.tunable("walkerRollSpeed", 4.0, 1, FASTEST, "The slowest that a walker rolls, px/tick");
        Sensor feeler = new Sensor();
        registry.component(Walker.class);
        Hidden.kind(registry, "walker", Walker.class, Walker::spawn, Walker::appear)
                .with(Facing.PROPERTY, SPEED, HEALTH, Props.DAMAGE);
        registry.system("driveWalkers", Phase.THINK, Walker.class, Hazard.class, (world, entity, walker, hazard) -> {
            walker.drive(world, entity, feeler);
            hazard.enabled = walker.stage == Stage.WALKING;
        });
        registry.system("stopWalkers", Phase.CONTACT, Walker.class, Body.class, (world, entity, walker, body) -> {
            if (walker.pushing && body.vx == 0) {
                walker.meetWall(world, entity, body);
            }
        });
        Resistances.offer(registry, "walker");
        registry.extend("walker", (world, spawn) -> Resistances.of(world, spawn.entity()).soft = true);
        registry.link("bowlWalker", Damage.class, (world, damage, next) -> {
            Walker walker = damage.means == Damage.Means.BODY ? world.find(damage.target, Walker.class) : null;
            if (walker == null || !walker.meet(world, damage, bounce.getAsDouble(), roll.getAsDouble())) {
                next.pass();
            }
        });
        registry.on("defeatWalker", Died.class, Walker::defeat);
        registry.want(Sheets.tags("walker", "walk", "roll", "flat").forKind("walker"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, WIDTH, HEIGHT).facing = spawn.get(Facing.PROPERTY);
        Walker walker = world.add(spawn.entity(), new Walker());
        walker.speed = spawn.get(SPEED);
        walker.health = spawn.get(HEALTH);
        walker.damage = spawn.get(Props.DAMAGE);
    }

    private static void appear(World world, Entity entity) {
        Walker walker = world.get(entity, Walker.class);
        world.add(entity, new Weight());
        world.add(entity, Health.of(walker.health));
        world.add(entity, Props.hazard(DamageTypes.CONTACT, walker.damage));
        world.add(entity, Sprite.of("walker", "walk"));
    }

    private void drive(World world, Entity entity, Sensor feeler) {
        Body body = world.get(entity, Body.class);
        ticksLeft = Math.max(0, ticksLeft - 1);
        pushing = speed > 0 && (stage == Stage.ROLLING || (stage == Stage.WALKING && body.grounded));
        if (pushing) {
            if (stage == Stage.WALKING
                    && (isAtLedge(world, body, feeler) || Haven.bars(world, body, body.facing.sign() * speed, 0))) {
                body.facing = body.facing.opposite();
            }
            body.vx = body.facing.sign() * speed;
        } else if (stage == Stage.FLAT && ticksLeft == 0) {
            world.emit(new Died(entity, "wall"));
        }
    }

    private boolean isAtLedge(World world, Body body, Sensor feeler) {
        int toe = (int) Math.floor(body.x + body.facing.sign() * (body.halfWidth + speed));
        feeler.at(toe, (int) Math.ceil(body.bottom()) - 1, Direction.DOWN);
        feeler.layer = body.layer;
        feeler.feelsOneWay = true;
        // Going down a slope it rests on its heel, and its toe may be a whole length above the ground.
        feeler.reach = WIDTH + 2 * LEEWAY;
        boolean ground = world.service(Terrain.class).sense(world, feeler);
        boolean slope = body.angle != 0 || feeler.angle != 0;
        return feeler.distance > LEEWAY && !(ground && slope);
    }

    private void meetWall(World world, Entity entity, Body body) {
        pushing = false;
        if (stage == Stage.WALKING) {
            body.facing = body.facing.opposite();
            return;
        }
        stage = Stage.FLAT;
        ticksLeft = FLAT_TICKS;
        body.stance = Stance.STANDING;
        world.get(entity, Signal.class).complete = true;
        world.get(entity, Sprite.class).resting = "flat";
        world.emit(SoundCue.at("flatten", body));
        world.emit(new Burst("star", body.x + body.facing.sign() * body.halfWidth, body.y));
        world.emit(new Shake(2, 8));
    }

    /** Returns whether it has dealt with a body's blow, which otherwise takes a hit point. */
    private boolean meet(World world, Damage damage, double bounce, double roll) {
        if (stage != Stage.WALKING) {
            damage.missed = true;
        } else if (damage.type.equals(DamageTypes.ROLL) && damage.direction != Direction.DOWN) {
            damage.landed = true;
            damage.rebounds = false;
            bowl(
                    world,
                    damage.target,
                    world.get(damage.target, Body.class),
                    world.get(damage.source, Body.class),
                    roll);
        } else if (damage.bounce == 0) {
            damage.bounce = bounce;
        }
        return damage.missed || damage.landed;
    }

    private void bowl(World world, Entity entity, Body body, Body bowler, double slowest) {
        stage = Stage.ROLLING;
        pushing = false;
        // A little faster than the bowler, so that it gets away.
        speed = Math.min(FASTEST, Math.max(slowest, Math.abs(bowler.vx) + 1));
        body.facing = bowler.facing.towards(body.x - bowler.x).towards(bowler.vx);
        body.stance = Stance.ROLLING;
        world.get(entity, Hazard.class).enabled = false;
        world.get(entity, Sprite.class).resting = "roll";
        world.emit(SoundCue.at("bowl", body));
        world.emit(new Burst("dust", body.x, body.bottom()));
    }

    private static void defeat(World world, Died died) {
        if (world.has(died.entity(), Walker.class)) {
            Body body = world.get(died.entity(), Body.class);
            world.emit(SoundCue.at("defeat", body));
            world.emit(new Burst("puff", body.x, body.y));
        }
    }
}
