package dev.hotcart.objects.ring;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.physics.api.Magnet;
import java.util.function.IntSupplier;

/** Moves the rings that are loose or homing. */
final class Flight {
    private static final double GRAVITY = 0x18 / 256.0;
    private static final double PULL = 0x30 / 256.0;
    private static final double PULL_BACK = 0xC0 / 256.0;

    /** Loose rings feel for the floor this many ticks apart, each in its own turn, so they bounce out of step. */
    private static final int FLOOR_TICKS = 8;

    /** A ring that is deeper in terrain than its fall explains, by this many pixels, flew in through a wall. */
    private static final int DEEPEST = 16;

    private static final int BLINK_TICKS = 64;

    private final IntSupplier lifetime;
    private final Magnet magnet = new Magnet();
    private final Sensor sensor = new Sensor();

    Flight(Registry registry) {
        lifetime = registry.tunable("looseRingTicks", 255, 1, 3600, "How long a scattered ring lasts");
        registry.system("moveRings", Phase.MOVE, Ring.class, Body.class, this::move);
        registry.link("fadingRing", Pose.class, Flight::blink)
                .onlyWith(Ring.class)
                .first();
    }

    void loosen(Ring ring) {
        ring.stage = Ring.Stage.LOOSE;
        ring.magnet = Entity.NONE;
        ring.ticksLeft = lifetime.getAsInt();
    }

    private void move(World world, Entity entity, Ring ring, Body body) {
        if (ring.stage == Ring.Stage.HOMING) {
            home(world, ring, body);
        }
        if (ring.stage == Ring.Stage.LOOSE) {
            fall(world, entity, ring, body);
        }
    }

    private void home(World world, Ring ring, Body body) {
        Body target = world.find(ring.magnet, Body.class);
        if (target == null || !world.run(magnet.of(ring.magnet)).attracts) {
            loosen(ring);
            return;
        }
        body.vx += pull(target.x - body.x, body.vx);
        body.vy += pull(target.y - body.y, body.vy);
        body.x += body.vx;
        body.y += body.vy;
    }

    private static double pull(double offset, double speed) {
        return Math.copySign(offset * speed < 0 ? PULL_BACK : PULL, offset);
    }

    private void fall(World world, Entity entity, Ring ring, Body body) {
        body.x += body.vx;
        body.y += body.vy;
        body.vy += GRAVITY;
        if (body.vy >= 0 && (world.tick() + entity.index()) % FLOOR_TICKS == 0) {
            bounce(world, body);
        }
        if (--ring.ticksLeft <= 0) {
            world.despawn(entity);
        }
    }

    /** It looks down from as high as the ring can have been at its last turn, so that no floor is too thin. */
    private void bounce(World world, Body body) {
        int fallen = (int) Math.ceil(body.vy * FLOOR_TICKS);
        sensor.at((int) Math.floor(body.x), (int) Math.floor(body.bottom()) - 1 - fallen, Direction.DOWN);
        sensor.layer = body.layer;
        sensor.feelsOneWay = true;
        sensor.reach = fallen + DEEPEST;
        world.service(Terrain.class).sense(world, sensor);
        if (sensor.distance < fallen && sensor.distance > -DEEPEST) {
            int speed = (int) (body.vy * 256);
            body.y += sensor.distance - fallen;
            body.vy = -(speed - (speed >> 2)) / 256.0;
        }
    }

    private static void blink(World world, Pose pose, Link.Next next) {
        Ring ring = world.find(pose.entity, Ring.class);
        if (ring != null && ring.stage == Ring.Stage.LOOSE) {
            pose.speed = 2;
            pose.visible = ring.ticksLeft > BLINK_TICKS || ring.ticksLeft / 3 % 2 == 0;
        }
        next.pass();
    }
}
