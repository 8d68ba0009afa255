package dev.hotcart.acoustics;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import dev.hotcart.stealth.api.Acoustics;
import dev.hotcart.stealth.api.Muffler;
import dev.hotcart.stealth.api.PathSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Finds how much of a sound gets from one point to another. */
final class SoundPaths implements Acoustics, PathSearch.Graph {
    /** The spacing, in pixels, of the points that the way round goes by. Sound finds any opening as wide as this. */
    private static final int PITCH = 16;

    /** The longest detour that is looked for, in pixels. */
    private static final double DETOUR = 256;

    /** Nothing carries further than this many pixels, or as less than this share. */
    private static final double FURTHEST = 8192;

    private static final double SILENCE = 0.01;

    /** How far to go at a time through a wall, in pixels. */
    private static final int STRIDE = 3;

    private final DoubleSupplier wallMuffling;
    private final PathSearch search = new PathSearch(1024);
    private final List<Entity> mufflers = new ArrayList<>();
    private final List<Entity> passed = new ArrayList<>();
    private final Ray ray = new Ray();
    private final TerrainPoint spot = new TerrainPoint();

    private double sourceX;
    private double sourceY;
    private double targetX;
    private double targetY;

    SoundPaths(DoubleSupplier wallMuffling) {
        this.wallMuffling = wallMuffling;
    }

    @Override
    public double muffling(World world, double fromX, double fromY, double toX, double toY) {
        return 1 - share(world, fromX, fromY, toX, toY);
    }

    /** The share of a sound that arrives, from 0 to 1. */
    private double share(World world, double fromX, double fromY, double toX, double toY) {
        targetX = toX;
        targetY = toY;
        // A thing that strikes a wall makes its noise in the air beside it, and not inside.
        spot.surface(world, fromX, fromY);
        sourceX = spot.x;
        sourceY = spot.y;
        double straight = Lengths.of(targetX - sourceX, targetY - sourceY);
        if (straight > FURTHEST) {
            return 0;
        }
        passed.clear();
        double through = throughWalls(world, straight) * throughMufflers(world, sourceX, sourceY, toX, toY);
        if (through == 1 || isClear(world, sourceX, sourceY, toX, toY)) {
            return through;
        }
        double longest = Math.min(straight + DETOUR, straight / Math.max(through, SILENCE));
        return Math.max(through, roundCorners(world, straight, longest));
    }

    private double throughWalls(World world, double length) {
        double share = 1;
        double dx = (targetX - sourceX) / length;
        double dy = (targetY - sourceY) / length;
        double gone = 0;
        while (gone < length && !isClear(world, sourceX + dx * gone, sourceY + dy * gone, targetX, targetY)) {
            if (!world.has(ray.entity, Muffler.class)) {
                share *= 1 - wallMuffling.getAsDouble();
            }
            if (share < SILENCE) {
                return 0;
            }
            gone = Lengths.of(ray.x - sourceX, ray.y - sourceY);
            do {
                gone += STRIDE;
            } while (gone < length && spot.isSolid(world, sourceX + dx * gone, sourceY + dy * gone));
        }
        return share;
    }

    /** What is left after the mufflers on a line that the sound has not passed already. An open door is not there. */
    private double throughMufflers(World world, double x1, double y1, double x2, double y2) {
        double share = 1;
        double halfX = (x2 - x1) / 2;
        double halfY = (y2 - y1) / 2;
        // A pixel wider, so that a line along a muffler's edge counts.
        double left = Math.min(x1, x2) - 1;
        double top = Math.min(y1, y2) - 1;
        world.service(Space.class)
                .inBox(world, Muffler.class, left, top, Math.max(x1, x2) + 1, Math.max(y1, y2) + 1, mufflers);
        for (int i = 0; i < mufflers.size(); i++) {
            Entity entity = mufflers.get(i);
            Body body = world.get(entity, Body.class);
            Solid solid = world.find(entity, Solid.class);
            boolean crossed = Math.abs(body.x - x1 - halfX) <= Math.abs(halfX) + body.halfWidth
                    && Math.abs(body.y - y1 - halfY) <= Math.abs(halfY) + body.halfHeight
                    && Math.abs(halfX * (body.y - y1) - halfY * (body.x - x1))
                            <= Math.abs(halfX) * body.halfHeight + Math.abs(halfY) * body.halfWidth;
            if (crossed && (solid == null || solid.enabled) && !passed.contains(entity)) {
                passed.add(entity);
                share *= 1 - Lengths.clamp(world.get(entity, Muffler.class).amount, 0, 1);
            }
        }
        return share;
    }

    /** A way that is twice as long as the straight line counts as losing half. Places are offsets from the source. */
    private double roundCorners(World world, double straight, double longest) {
        if (!search.towards(targetX - sourceX, targetY - sourceY, longest).run(world, this, 0, 0)) {
            return 0;
        }
        passed.clear();
        double share = 1;
        double length = 0;
        double x = targetX;
        double y = targetY;
        for (int place = search.end(); place != PathSearch.NONE; place = search.before(place)) {
            int before = search.before(place);
            if (before == PathSearch.NONE
                    || !isClear(world, x, y, sourceX + search.x(before), sourceY + search.y(before))) {
                double cornerX = sourceX + search.x(place);
                double cornerY = sourceY + search.y(place);
                share *= throughMufflers(world, x, y, cornerX, cornerY);
                length += Lengths.of(cornerX - x, cornerY - y);
                x = cornerX;
                y = cornerY;
            }
        }
        return share * Math.min(1, straight / length);
    }

    @Override
    public void expand(World world, int x, int y) {
        for (int dy = -PITCH; dy <= PITCH; dy += PITCH) {
            for (int dx = -PITCH; dx <= PITCH; dx += PITCH) {
                double cost = Lengths.of(dx, dy);
                if (search.wants(x + dx, y + dy, cost)
                        && isClear(world, sourceX + x, sourceY + y, sourceX + x + dx, sourceY + y + dy)) {
                    search.offer(x + dx, y + dy, cost, 0, false);
                }
            }
        }
    }

    @Override
    public boolean isGoal(World world, int x, int y) {
        return Lengths.of(sourceX + x - targetX, sourceY + y - targetY) <= 2 * PITCH
                && isClear(world, sourceX + x, sourceY + y, targetX, targetY);
    }

    private boolean isClear(World world, double x1, double y1, double x2, double y2) {
        return !world.service(Terrain.class).cast(world, ray.between(x1, y1, x2, y2));
    }
}
