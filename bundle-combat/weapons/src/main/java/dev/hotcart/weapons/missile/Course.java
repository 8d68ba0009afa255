package dev.hotcart.weapons.missile;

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

    private final Ray ray = new Ray();
    private final Sensor sensor = new Sensor();

    /** Moves a body by its velocity, and returns whether it was stopped. */
    boolean advance(World world, Body body) {
        if (body.vy > 0 && land(world, body)) {
            return true;
        }
        return reach(world, body, body.vx, body.vy);
    }

    /** Moves a body's centre by a distance, and returns whether it was stopped. */
    boolean reach(World world, Body body, double dx, double dy) {
        ray.between(body.x, body.y, body.x + dx, body.y + dy).layer = body.layer;
        boolean stopped = world.service(Terrain.class).cast(world, ray);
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
        body.y = floor - body.halfHeight;
        return true;
    }
}
