package dev.hotcart.weapons.missile;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves a missile until terrain stops it. Its centre feels walls, and its underside floors, one-way ones too. */
final class Course {
    /** How far short of a surface it stops, in pixels, so that its noise is made in the open. */
    private static final double CLEARANCE = 1;

    /** From above, how far a missile falls before it meets the floor, in pixels. */
    private static final double HAND_HEIGHT = 16;

    private final Ray ray = new Ray();
    private final Sensor sensor = new Sensor();

    private Entity obstacle = Entity.NONE;

    /** The solid that stopped the latest advance, or {@link Entity#NONE}. */
    Entity obstacle() {
        return obstacle;
    }

    /** Moves a missile by its velocity, and returns whether it was stopped. */
    boolean advance(World world, Missile missile, Body body, boolean feelsTerrain) {
        obstacle = Entity.NONE;
        boolean side = missile.aim == Aim.SIDE;
        double ahead = body.facing.sign() * body.vx;
        double dx = missile.aim.x(body.facing, ahead);
        double dy = side ? body.vy : missile.aim.y(ahead);
        if (!feelsTerrain) {
            drift(body, dx, dy);
            return false;
        }
        if (side) {
            return (dy > 0 && land(world, body)) || reach(world, body, dx, dy);
        }
        missile.fallen += body.vy;
        return missile.fallen > HAND_HEIGHT || reach(world, body, dx, dy);
    }

    static void drift(Body body, double dx, double dy) {
        body.x += dx;
        body.y += dy;
    }

    /** Moves a body's centre by a distance, and returns whether it was stopped. */
    boolean reach(World world, Body body, double dx, double dy) {
        ray.between(body.x, body.y, body.x + dx, body.y + dy).layer = body.layer;
        boolean stopped = world.service(Terrain.class).cast(world, ray);
        obstacle = stopped ? ray.entity : Entity.NONE;
        body.x = stopped ? ray.x - Math.signum(dx) * CLEARANCE : body.x + dx;
        body.y = stopped ? ray.y - Math.signum(dy) * CLEARANCE : body.y + dy;
        return stopped;
    }

    private boolean land(World world, Body body) {
        sensor.at((int) Math.floor(body.x), (int) Math.floor(body.y), Direction.DOWN);
        sensor.layer = body.layer;
        sensor.feelsOneWay = true;
        sensor.reach = (int) Math.ceil(body.halfHeight + body.vy) + 1;
        if (!world.service(Terrain.class).sense(world, sensor) || sensor.distance < 0) {
            return false;
        }
        double floor = sensor.y + sensor.distance + 1.0;
        if (floor > body.bottom() + body.vy) {
            return false;
        }
        obstacle = sensor.entity;
        body.y = floor - body.halfHeight;
        return true;
    }
}
