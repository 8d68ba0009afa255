package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Ray;

/** Answers {@link Ray}s. A place along the ray is a fraction: 0 at its start and 1 at its end. */
final class Casting {
    private final Surroundings around;

    private double dx;
    private double dy;

    /** Where the ray is stopped, so far. */
    private double stop;

    /** Where the ray enters and leaves the box that it was last clipped to, and which way it goes in. */
    private double enters;

    private double leaves;
    private Direction entering = Direction.DOWN;

    Casting(Surroundings around) {
        this.around = around;
    }

    boolean cast(World world, Ray ray) {
        dx = ray.toX - ray.fromX;
        dy = ray.toY - ray.fromY;
        stop = 1;
        ray.angle = 0;
        ray.entity = Entity.NONE;
        around.gather(
                world,
                ray.self,
                ray.layer,
                Pixels.containing(Math.min(ray.fromX, ray.toX)) - 1,
                Pixels.containing(Math.min(ray.fromY, ray.toY)) - 1,
                Pixels.containing(Math.max(ray.fromX, ray.toX)) + 1,
                Pixels.containing(Math.max(ray.fromY, ray.toY)) + 1);
        stopAtBlocks(ray);
        stopAtPixels(ray);
        boolean stopped = stop < 1;
        ray.x = stopped ? ray.fromX + dx * stop : ray.toX;
        ray.y = stopped ? ray.fromY + dy * stop : ray.toY;
        return stopped;
    }

    private void stopAtBlocks(Ray ray) {
        for (int i = 0; i < around.blocks.size(); i++) {
            Block block = around.blocks.get(i);
            if (!block.oneWay && clip(ray, block.left, block.top, block.right, block.bottom)) {
                stop = enters;
                ray.angle = Angles.facing(entering);
                ray.entity = block.entity;
            }
        }
    }

    /** Walks the pixels that the ray crosses, and each empty chunk in one stride. It cannot slip between two corners. */
    private void stopAtPixels(Ray ray) {
        Raster raster = around.raster();
        Box all = raster.bounds();
        if (!clip(
                ray,
                Pixels.first(all.left()) - 1,
                Pixels.first(all.top()) - 1,
                Pixels.end(all.right()) + 1,
                Pixels.end(all.bottom()) + 1)) {
            return;
        }
        int plane = around.plane(false);
        int x = pixel(ray.fromX + dx * enters, dx);
        int y = pixel(ray.fromY + dy * enters, dy);
        Direction going = entering;
        int openTop = around.openTopPlane();
        boolean wasInOpenTop = enters == 0;
        for (double at = enters; at < leaves; ) {
            Chunk chunk = raster.chunkAt(x, y);
            boolean inOpenTop = chunk.isSet(openTop, x, y);
            if (chunk.isSet(plane, x, y) || (inOpenTop && !wasInOpenTop && going != Direction.DOWN)) {
                stop = at;
                ray.angle = around.angle(false, x, y, going);
                ray.entity = Entity.NONE;
                return;
            }
            wasInOpenTop = inOpenTop;
            int size = chunk.isEmpty(plane) && chunk.isEmpty(openTop) ? Chunk.SIZE : 1;
            int left = x & -size;
            int top = y & -size;
            double side = exit(ray.fromX, dx, left, left + size);
            double end = exit(ray.fromY, dy, top, top + size);
            at = Math.min(side, end);
            if (side < end) {
                going = dx > 0 ? Direction.RIGHT : Direction.LEFT;
                x = dx > 0 ? left + size : left - 1;
                y = Math.max(top, Math.min(top + size - 1, pixel(ray.fromY + dy * at, dy)));
            } else {
                going = dy > 0 ? Direction.DOWN : Direction.UP;
                y = dy > 0 ? top + size : top - 1;
                x = Math.max(left, Math.min(left + size - 1, pixel(ray.fromX + dx * at, dx)));
            }
        }
    }

    /** Finds the stretch of the ray, before its stop, that is inside a box, and returns whether there is any. */
    private boolean clip(Ray ray, int left, int top, int right, int bottom) {
        double across = entry(ray.fromX, dx, left, right);
        double down = entry(ray.fromY, dy, top, bottom);
        enters = Math.max(0, Math.max(across, down));
        leaves = Math.min(stop, Math.min(exit(ray.fromX, dx, left, right), exit(ray.fromY, dy, top, bottom)));
        // A ray that starts inside crosses no side, and is taken to go in along its longer axis.
        if (enters > 0 ? across > down : Math.abs(dx) > Math.abs(dy)) {
            entering = dx > 0 ? Direction.RIGHT : Direction.LEFT;
        } else {
            entering = dy < 0 ? Direction.UP : Direction.DOWN;
        }
        return enters < leaves;
    }

    private static double entry(double from, double change, int low, int high) {
        if (change == 0) {
            return from >= low && from < high ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((change > 0 ? low : high) - from) / change;
    }

    private static double exit(double from, double change, int low, int high) {
        return change == 0 ? Double.POSITIVE_INFINITY : ((change > 0 ? high : low) - from) / change;
    }

    /** The pixel that the ray is about to be in, so that one that starts on a surface and leaves it is clear. */
    private static int pixel(double coordinate, double change) {
        return change < 0 ? -Pixels.containing(-coordinate) - 1 : Pixels.containing(coordinate);
    }
}
