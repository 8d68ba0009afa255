package dev.hotcart.basics.api.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;

/** Asks whether a single point is inside terrain, and where the air beside it is. */
public final class TerrainPoint {
    /** How far to look at a time for air, and how far at most, in pixels. */
    private static final int STRIDE = 3;

    private static final int FURTHEST = 9;

    /** The answer of {@link #surface}. */
    public double x;

    public double y;

    private final Body pixel = Body.standingOn(0, 0, 1, 1);

    public boolean isSolid(World world, double atX, double atY) {
        pixel.teleport(Math.floor(atX) + 0.5, Math.floor(atY) + 0.5);
        return world.service(Terrain.class).isBlocked(world, Entity.NONE, pixel);
    }

    /** Whether the middle of a body is in terrain. Its corners do not count, since they dip into slopes. */
    public static boolean buries(World world, Entity entity, Body body) {
        Body middle = Body.standingOn(body.x, body.y + body.halfHeight / 2, body.halfWidth, body.halfHeight);
        middle.layer = body.layer;
        return world.service(Terrain.class).isBlocked(world, entity, middle);
    }

    /** Moves a point that is on terrain, or just inside it, out into the air. Any other stays where it is. */
    public TerrainPoint surface(World world, double atX, double atY) {
        boolean free = tryAt(world, atX, atY);
        for (int step = STRIDE; step <= FURTHEST && !free; step += STRIDE) {
            free = tryAt(world, atX, atY - step)
                    || tryAt(world, atX - step, atY)
                    || tryAt(world, atX + step, atY)
                    || tryAt(world, atX, atY + step);
        }
        if (!free) {
            x = atX;
            y = atY;
        }
        return this;
    }

    /** The body of a thing such as a lamp, which is centred on its object but not buried in the wall that it is on. */
    public static Body fixture(World world, Spawn spawn, double size) {
        Box place = spawn.object().bounds();
        TerrainPoint centre = new TerrainPoint().surface(world, place.centreX(), place.centreY());
        return Body.standingOn(centre.x, centre.y + size / 2, size, size);
    }

    private boolean tryAt(World world, double atX, double atY) {
        x = atX;
        y = atY;
        return !isSolid(world, x, y);
    }
}
