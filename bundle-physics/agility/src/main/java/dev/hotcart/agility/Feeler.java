package dev.hotcart.agility;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Asks where the walls and ledges beside a body are. A way is -1 for left and 1 for right. */
final class Feeler {
    /** The answer when there is no such surface. */
    static final double NOTHING = Double.NaN;

    private static final int QUARTER = 64;
    private static final int TURN = 256;

    /** How far from upright a wall may lean, as an angle: about 17 degrees. */
    private static final int LEAN = 12;

    private final Sensor sensor = new Sensor();
    private final Body box = new Body();

    /** The solid that the latest answer belongs to, or {@link Entity#NONE}. */
    Entity solid() {
        return sensor.entity;
    }

    /** The x of the face that is at most some pixels from a body's side at a height, or {@link #NOTHING}. */
    double face(World world, Entity entity, Body body, int way, double y, int reach) {
        aim(entity, body, body.x, y, way < 0 ? Direction.LEFT : Direction.RIGHT);
        sensor.reach = (int) Math.ceil(body.halfWidth) + reach + 1;
        if (!world.service(Terrain.class).sense(world, sensor) || sensor.distance < 0) {
            return NOTHING;
        }
        double face = way < 0 ? sensor.x - sensor.distance : sensor.x + sensor.distance + 1;
        return way * (face - body.x) - body.halfWidth <= reach ? face : NOTHING;
    }

    boolean isAtWall(World world, Entity entity, Body body, int way, int reach) {
        return !Double.isNaN(face(world, entity, body, way, body.y, reach)) && Math.abs(steepness() - QUARTER) <= LEAN;
    }

    /** The y of the first floor that can be walked on between two heights, with air above it, or {@link #NOTHING}. */
    double floor(World world, Entity entity, Body body, double x, double from, double to) {
        aim(entity, body, x, from, Direction.DOWN);
        sensor.reach = (int) Math.ceil(to) - sensor.y;
        boolean found = world.service(Terrain.class).sense(world, sensor) && sensor.distance >= 0;
        double floor = sensor.y + sensor.distance + 1.0;
        return found && floor <= to && steepness() <= Move.STEEPEST_SLOPE ? floor : NOTHING;
    }

    /** Whether a body would be clear of terrain with its feet on a point, if it had this height. */
    boolean fits(World world, Entity entity, Body body, double x, double feet, double height) {
        box.layer = body.layer;
        box.halfWidth = body.halfWidth;
        box.halfHeight = height / 2;
        box.teleport(x, feet - box.halfHeight);
        return !world.service(Terrain.class).isBlocked(world, entity, box);
    }

    /** Whether a point lies in another map of the world, whose terrain cannot be felt from this one. */
    static boolean isInNextMap(World world, double x, double y) {
        return world.atlas().neighbourAt(x, y) != null;
    }

    private int steepness() {
        return Math.min(sensor.angle, TURN - sensor.angle);
    }

    private void aim(Entity entity, Body body, double x, double y, Direction direction) {
        sensor.at((int) Math.floor(x), (int) Math.floor(y), direction);
        sensor.layer = body.layer;
        sensor.self = entity;
    }
}
