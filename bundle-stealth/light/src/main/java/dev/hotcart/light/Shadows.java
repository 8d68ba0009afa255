package dev.hotcart.light;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.basics.api.terrain.TerrainPoint;

/** How far one light gets in each direction, from a fan of rays. */
final class Shadows {
    /** The rays are this many pixels apart at most, where the light ends. */
    private static final double SPACING = 2;

    private static final int MOST_RAYS = 2048;

    /** Light fades over this many pixels of thick terrain, so that lit floors and walls show. */
    private static final double SOAK = 7;

    private final Ray ray = new Ray();
    private final TerrainPoint spot = new TerrainPoint();
    private final double[] reach = new double[MOST_RAYS];
    private final boolean[] soaks = new boolean[MOST_RAYS];
    private int rays;

    void cast(World world, Entity entity, Body source, double radius) {
        rays = (int) Lengths.clamp(8 * radius / SPACING, 8, MOST_RAYS);
        ray.self = entity;
        ray.layer = source.layer;
        Terrain terrain = world.service(Terrain.class);
        for (int i = 0; i < rays; i++) {
            double bearing = 4 * (i + 0.5) / rays;
            double across = Math.abs(bearing - 2) - 1;
            double down = Math.copySign(1 - Math.abs(across), 2 - bearing);
            double length = Lengths.of(across, down);
            double dx = across / length;
            double dy = down / length;
            ray.between(source.x, source.y, source.x + dx * radius, source.y + dy * radius);
            soaks[i] = terrain.cast(world, ray) && spot.isSolid(world, ray.x + dx * SOAK, ray.y + dy * SOAK);
            reach[i] = Lengths.between(source, ray.x, ray.y);
        }
    }

    /** How much of the light gets to a point at this offset and distance from it, from 0 to 1. */
    double share(double dx, double dy, double distance) {
        int i = distance == 0 ? 0 : Math.min(rays - 1, (int) (bearing(dx, dy) * rays / 4));
        double beyond = distance - reach[i];
        if (beyond <= 0) {
            return 1;
        }
        return soaks[i] ? Math.max(0, 1 - beyond / SOAK) : 0;
    }

    /** A stand-in for the angle that needs no trigonometry: from 0 to 4, clockwise round a diamond. */
    private static double bearing(double dx, double dy) {
        double across = dx / (Math.abs(dx) + Math.abs(dy));
        return dy >= 0 ? 1 - across : 3 + across;
    }
}
