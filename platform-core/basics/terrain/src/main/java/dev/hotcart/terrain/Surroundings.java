package dev.hotcart.terrain;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Direction;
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
    int angle(boolean withOneWay, int x, int y, Direction direction) {
        return raster().angle(layer, withOneWay, x, y, direction);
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
