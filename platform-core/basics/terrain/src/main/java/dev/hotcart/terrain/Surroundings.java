package dev.hotcart.terrain;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The terrain that one query can meet: the level's pixels on one collision layer, and the solids in an area. */
final class Surroundings {
    final Blocks blocks = new Blocks();

    private final Function<World, Raster> rasters;
    private final SolidIndex solids;
    private @Nullable Raster raster;
    private int layer;

    Surroundings(Function<World, Raster> rasters, SolidIndex solids) {
        this.rasters = rasters;
        this.solids = solids;
    }

    void gather(World world, Entity self, int collisionLayer, int left, int top, int right, int bottom) {
        raster = rasters.apply(world);
        layer = collisionLayer;
        solids.find(world, self, left, top, right, bottom, blocks);
    }

    /** Gathers what lies within some pixels of a body. */
    void gather(World world, Entity self, Body body, int across, int upAndDown) {
        gather(
                world,
                self,
                body.layer,
                Pixels.first(body.left()) - across,
                Pixels.first(body.top()) - upAndDown,
                Pixels.end(body.right()) + across,
                Pixels.end(body.bottom()) + upAndDown);
    }

    Raster raster() {
        return requireNonNull(raster, "nothing has been gathered");
    }

    int plane(boolean oneWay) {
        return Solidity.plane(layer, oneWay);
    }

    /** See {@link Raster#angle}. */
    int surface(boolean withOneWay, int x, int y, Direction direction) {
        return raster().angle(layer, withOneWay, x, y, direction);
    }

    /** The same, whether or not the level states it. */
    int angle(boolean withOneWay, int x, int y, Direction direction) {
        return surface(withOneWay, x, y, direction) % SurfaceAngles.STATED;
    }

    int openTopPlane() {
        return Solidity.Sides.ALL_BUT_TOP.plane(layer);
    }

    /** Whether an area holds a face of terrain with an open top, as met by something that goes one pixel this way. */
    boolean meetsOpenTop(int left, int top, int right, int bottom, Direction way) {
        Raster pixels = raster();
        int plane = openTopPlane();
        if (!pixels.anySet(plane, left, top, right, bottom)) {
            return false;
        }
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                if (pixels.isSet(plane, x, y) && !pixels.isSet(plane, x - way.x(), y - way.y())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether terrain with an open top would be in a body with its centre at a point. */
    boolean isInOpenTop(Body body, double x, double y) {
        return raster().anySet(
                        openTopPlane(),
                        Pixels.first(x - body.halfWidth),
                        Pixels.first(y - body.halfHeight),
                        Pixels.end(x + body.halfWidth),
                        Pixels.end(y + body.halfHeight));
    }

    /** Whether the level's own full terrain is between two points. */
    boolean hasWallBetween(double x1, double y1, double x2, double y2) {
        return hasWall(
                Pixels.containing(Math.min(x1, x2)),
                Pixels.containing(Math.min(y1, y2)),
                Pixels.containing(Math.max(x1, x2)) + 1,
                Pixels.containing(Math.max(y1, y2)) + 1);
    }

    /** Whether the level's own full terrain is in an area. */
    boolean hasWall(int left, int top, int right, int bottom) {
        return raster().anySet(plane(false), left, top, right, bottom);
    }

    /** The first solid in an area that is one-way, or that is not. */
    @Nullable
    Block blockIn(boolean oneWay, int left, int top, int right, int bottom) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.oneWay == oneWay && block.overlaps(left, top, right, bottom)) {
                return block;
            }
        }
        return null;
    }

    /** Whether any full terrain is in an area. */
    boolean isBlocked(int left, int top, int right, int bottom) {
        return hasWall(left, top, right, bottom) || blockIn(false, left, top, right, bottom) != null;
    }

    /** Whether any full terrain would be in a body with its centre at a point. */
    boolean isBlocked(Body body, double x, double y) {
        return isBlocked(
                Pixels.first(x - body.halfWidth),
                Pixels.first(y - body.halfHeight),
                Pixels.end(x + body.halfWidth),
                Pixels.end(y + body.halfHeight));
    }

    /** Whether the level's own full terrain would be in a body with its centre at a point. */
    boolean isWalledIn(Body body, double x, double y) {
        return hasWall(
                Pixels.first(x - body.halfWidth),
                Pixels.first(y - body.halfHeight),
                Pixels.end(x + body.halfWidth),
                Pixels.end(y + body.halfHeight));
    }

    void ignore(List<Entity> others) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            if (others.contains(blocks.get(i).entity)) {
                blocks.remove(i);
            }
        }
    }

    /** Forgets the solids that a body is inside, so that it can walk out of them. */
    void ignoreBlocksIn(Body body) {
        int left = Pixels.first(body.left());
        int top = Pixels.first(body.top());
        for (int i = blocks.size() - 1; i >= 0; i--) {
            if (blocks.get(i).overlaps(left, top, Pixels.end(body.right()), Pixels.end(body.bottom()))) {
                blocks.remove(i);
            }
        }
    }
}
