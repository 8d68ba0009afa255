package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Sensor;

/** Answers {@link Sensor}s. */
final class Sensing {
    private final Surroundings around;

    /** Whether the sensor in hand feels terrain with an open top. One that has fallen into some does not. */
    private boolean feelsOpenTop;

    Sensing(Surroundings around) {
        this.around = around;
    }

    boolean sense(World world, Sensor sensor) {
        int reach = Math.max(0, Math.min(sensor.reach, Move.FURTHEST));
        int acrossReach = Math.abs(sensor.direction.x()) * reach;
        int downReach = Math.abs(sensor.direction.y()) * reach;
        around.gather(
                world,
                sensor.self,
                sensor.layer,
                sensor.x - acrossReach,
                sensor.y - downReach,
                sensor.x + acrossReach + 1,
                sensor.y + downReach + 1);
        around.ignore(sensor.ignored);
        feelsOpenTop = !sensor.underfoot && sensor.direction != Direction.DOWN && !isOpenTop(sensor.x, sensor.y);
        sensor.angle = Angles.facing(sensor.direction);
        sensor.stated = false;
        sensor.oneWay = false;
        sensor.entity = Entity.NONE;
        return isSolid(sensor, 0) ? lookBack(sensor, reach) : lookAhead(sensor, reach);
    }

    private boolean lookAhead(Sensor sensor, int reach) {
        for (int step = 1; step <= reach; step++) {
            if (isSolid(sensor, step)) {
                describeSurface(sensor, step);
                return true;
            }
        }
        sensor.distance = sensor.reach;
        return false;
    }

    private boolean lookBack(Sensor sensor, int reach) {
        for (int step = -1; step >= -reach; step--) {
            if (!isSolid(sensor, step)) {
                describeSurface(sensor, step + 1);
                return true;
            }
        }
        describeSurface(sensor, 0);
        sensor.distance = -sensor.reach;
        sensor.angle = Angles.facing(sensor.direction);
        sensor.stated = false;
        return true;
    }

    private boolean isSolid(Sensor sensor, int step) {
        int x = sensor.x + step * sensor.direction.x();
        int y = sensor.y + step * sensor.direction.y();
        return isSolid(false, x, y) || (sensor.feelsOneWay && isSolid(true, x, y)) || (feelsOpenTop && isOpenTop(x, y));
    }

    private boolean isOpenTop(int x, int y) {
        return around.raster().isSet(around.openTopPlane(), x, y);
    }

    private boolean isSolid(boolean oneWay, int x, int y) {
        return around.raster().isSet(around.plane(oneWay), x, y) || around.blockIn(oneWay, x, y, x + 1, y + 1) != null;
    }

    /** Fills in the answer from the first solid pixel. Full terrain goes before one-way, and the level before solids. */
    private void describeSurface(Sensor sensor, int step) {
        int x = sensor.x + step * sensor.direction.x();
        int y = sensor.y + step * sensor.direction.y();
        sensor.distance = step - 1;
        sensor.oneWay = !isSolid(false, x, y) && !(feelsOpenTop && isOpenTop(x, y));
        Block block = around.blockIn(sensor.oneWay, x, y, x + 1, y + 1);
        if (block == null || around.raster().isSet(around.plane(sensor.oneWay), x, y)) {
            int surface = around.surface(sensor.feelsOneWay, x, y, sensor.direction);
            sensor.angle = surface % SurfaceAngles.STATED;
            sensor.stated = surface >= SurfaceAngles.STATED;
        } else {
            sensor.entity = block.entity;
        }
        if (sensor.direction == Direction.DOWN && sensor.entity.equals(Entity.NONE)) {
            sensor.entity = flushSolid(sensor, x, y);
        }
    }

    /** A solid that is let into the ground, such as a conveyor, is what feet stand on. */
    private Entity flushSolid(Sensor sensor, int x, int y) {
        for (int i = 0; i < around.blocks.size(); i++) {
            Block block = around.blocks.get(i);
            if (block.top == y && (sensor.feelsOneWay || !block.oneWay) && block.overlaps(x, y, x + 1, y + 1)) {
                return block.entity;
            }
        }
        return Entity.NONE;
    }
}
