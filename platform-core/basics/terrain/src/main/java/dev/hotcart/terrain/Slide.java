package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;

/** Moves a body's box through terrain a pixel at a time, so that no speed can skip a wall. */
final class Slide {
    /** The tallest step, in pixels, that a walking body goes up or down without noticing. */
    private static final int STEP = 3;

    /** A slope that is too steep to stand on moves at most this many columns aside in a row. */
    private static final int SLIP = 2;

    private final Surroundings around;
    private final SolidIndex solids;
    private final Footing footing;
    private final Move shove = new Move();

    Slide(Surroundings around, SolidIndex solids) {
        this.around = around;
        this.solids = solids;
        this.footing = new Footing(around);
    }

    /** See {@link Terrain#move}. */
    void move(World world, Move move) {
        Body body = world.get(move.entity, Body.class);
        double dx = limited(move.dx);
        double dy = limited(move.dy);
        boolean wasGrounded = body.grounded;
        body.duck = 0;
        move.hitWall = false;
        move.hitCeiling = false;
        if (!makeRoom(world, move, body, dx, dy)) {
            move.hitWall = dx != 0;
            move.hitCeiling = dy < 0;
            stand(body, false);
            return;
        }

        move.hitWall = !across(move, body, dx, move.followsSlopes && wasGrounded && dy >= 0);
        if (move.hitWall) {
            bump(world, move, body, dx > 0 ? Direction.RIGHT : Direction.LEFT);
        }
        move.hitCeiling = dy < 0 && !rise(move, body, -dy);
        if (move.hitCeiling) {
            bump(world, move, body, Direction.UP);
        }
        stand(body, dy >= 0 && !fall(move, body, dy));
        if (!wasGrounded && !body.support.equals(Entity.NONE)) {
            world.emit(new Bumped(move.entity, body.support, Direction.DOWN));
        }
        noteIfSolid(world, move.entity, body);
    }

    /** Moves a body on a solid's behalf, as far as other terrain lets it. Only its position changes. */
    void shove(World world, Entity entity, Body body, Entity solid, double dx, double dy) {
        // A mover that keeps fractions of a pixel stands that far in the floor, which must not count as a wall.
        double sunk = body.grounded ? body.bottom() - Pixels.first(body.bottom()) : 0;
        double duck = body.duck;
        body.y -= sunk;
        body.duck = 0;
        shoveBox(world, entity, body, solid, dx, dy);
        body.y += sunk;
        body.duck = duck;
        noteIfSolid(world, entity, body);
    }

    private void shoveBox(World world, Entity entity, Body body, Entity solid, double dx, double dy) {
        gather(world, shove.of(entity, dx, dy), body, limited(dx), limited(dy));
        around.ignoreBlocksIn(body);
        for (int i = around.blocks.size() - 1; i >= 0; i--) {
            Entity other = around.blocks.get(i).entity;
            if (other.equals(solid) || world.get(other, Body.class).support.equals(entity)) {
                around.blocks.remove(i);
            }
        }
        if (around.isWalledIn(body, body.x, body.y) && meetsWallThatItIsIn(body, limited(dx), limited(dy))) {
            return;
        }
        if (dy < 0) {
            rise(shove, body, -limited(dy));
        }
        across(shove, body, limited(dx), false);
        if (dy > 0) {
            fall(shove, body, limited(dy));
        }
    }

    /** A mover with sensors lets terrain into the box, where the box's leading edge would never meet it. */
    private boolean meetsWallThatItIsIn(Body body, double dx, double dy) {
        double aheadX = body.x + dx + Math.signum(dx) * body.halfWidth / 2;
        double aheadY = body.y + dy + Math.signum(dy) * body.halfHeight / 2;
        return around.hasWallBetween(body.x, body.y, aheadX, aheadY);
    }

    /** Gathers the terrain along the way, and returns false if the body is buried too deep to move at all. */
    private boolean makeRoom(World world, Move move, Body body, double dx, double dy) {
        gather(world, move, body, dx, dy);
        if (!around.isBlocked(body, body.x, body.y)) {
            return true;
        }
        around.gather(world, move.entity, body, Escape.REACH, Escape.REACH);
        boolean free = Escape.free(around, body);
        gather(world, move, body, dx, dy);
        around.ignoreBlocksIn(body);
        return free;
    }

    private void gather(World world, Move move, Body body, double dx, double dy) {
        int columns = Pixels.end(Math.abs(dx)) + 1;
        int rows = Pixels.end(Math.abs(dy)) + 1;
        footing.forget();
        around.gather(
                world, move.entity, body, columns + rows * SLIP + move.cornerCorrection, rows + (columns + 1) * STEP);
    }

    /** Returns whether the body went the whole way. */
    private boolean across(Move move, Body body, double dx, boolean walking) {
        int way = dx < 0 ? -1 : 1;
        double start = body.x;
        boolean onGround = walking && keepToGround(move, body);
        for (double gone = 0; gone < Math.abs(dx); ) {
            gone = Math.min(gone + 1, Math.abs(dx));
            if (!stepTo(move, body, start + way * gone, way, walking)) {
                return false;
            }
            onGround = onGround && keepToGround(move, body);
        }
        return true;
    }

    /** Moves at most one pixel across, over whatever can be walked over, or else up to the wall. */
    private boolean stepTo(Move move, Body body, double x, int way, boolean walking) {
        int column = leadingColumn(body, x, way);
        if (column != leadingColumn(body, body.x, way)) {
            int top = Pixels.first(body.top());
            int feet = Pixels.end(body.bottom());
            boolean unclimbable =
                    around.meetsOpenTop(column, top, column + 1, feet, way > 0 ? Direction.RIGHT : Direction.LEFT);
            if (!unclimbable && !around.isBlocked(column, top, column + 1, feet)) {
                climbOneWay(move, body, x, column, walking);
            } else if (unclimbable || !move.followsSlopes || !climb(body, x, column, walking)) {
                body.x = way > 0 ? column - body.halfWidth : column + 1 + body.halfWidth;
                return false;
            }
        }
        body.x = x;
        return true;
    }

    private boolean climb(Body body, double x, int column, boolean walking) {
        int feet = Pixels.end(body.bottom());
        for (int row = feet - STEP; row < feet; row++) {
            if (around.isBlocked(column, row, column + 1, row + 1)) {
                boolean wall = around.hasWall(column, row, column + 1, row + 1);
                return stepUp(body, x, row, wall ? around.angle(false, column, row, Direction.DOWN) : 0, walking);
            }
        }
        return false;
    }

    /** Follows a one-way slope that rises ahead of feet that were clear of it. */
    private void climbOneWay(Move move, Body body, double x, int column, boolean walking) {
        Raster raster = around.raster();
        int plane = around.plane(true);
        int feet = Pixels.end(body.bottom());
        if (!move.followsSlopes
                || move.dropsThrough
                || !raster.anySet(plane, column, feet - STEP, column + 1, feet)
                || raster.anySet(plane, Pixels.first(body.left()), feet - 1, Pixels.end(body.right()), feet)) {
            return;
        }
        for (int row = feet - 1; row >= feet - STEP; row--) {
            if (raster.isSet(plane, column, row) && !raster.isSet(plane, column, row - 1)) {
                stepUp(body, x, row, around.angle(true, column, row, Direction.DOWN), walking);
                return;
            }
        }
    }

    /** In the air a slope still lifts the body, but a level ledge is a wall unless it is missed by under a pixel. */
    private boolean stepUp(Body body, double x, int row, int angle, boolean walking) {
        double y = row - body.halfHeight;
        boolean missedLedge = !walking && angle == 0 && body.y - y > 1 - Pixels.HAIR;
        if (missedLedge || !Angles.isWalkable(angle) || around.isBlocked(body, x, y) || entersOpenTop(body, x, y)) {
            return false;
        }
        body.y = y;
        return true;
    }

    /** Puts a walking body down on ground that has dropped by a step, and returns whether there was any. */
    private boolean keepToGround(Move move, Body body) {
        int feet = Pixels.end(body.bottom());
        for (int row = feet; row <= feet + STEP; row++) {
            if (footing.find(body, body.x, row, !move.dropsThrough)) {
                body.y = row - body.halfHeight;
                return true;
            }
        }
        return false;
    }

    /** Returns whether the body went the whole way. */
    private boolean rise(Move move, Body body, double distance) {
        double y = body.y - distance;
        int shiftLeft = move.cornerCorrection;
        for (int row = Pixels.first(body.top()) - 1; row >= Pixels.first(y - body.halfHeight); row--) {
            if (around.meetsOpenTop(Pixels.first(body.left()), row, Pixels.end(body.right()), row + 1, Direction.UP)) {
                body.y = row + 1 + body.halfHeight;
                return false;
            }
            if (around.isBlocked(Pixels.first(body.left()), row, Pixels.end(body.right()), row + 1)) {
                body.y = row + 1 + body.halfHeight;
                int shift = shiftRoundCorner(body, move.dx, shiftLeft);
                if (shift == 0) {
                    return false;
                }
                body.x = Pixels.shiftedX(body, shift);
                shiftLeft -= Math.abs(shift);
            }
        }
        body.y = y;
        return true;
    }

    /**
     * The smallest shift, not against the body's motion, that clears the ceiling which it touches, or 0. It must gain as
     * much height as it goes across, or a gently sloping ceiling would pass for a corner.
     */
    private int shiftRoundCorner(Body body, double dx, int most) {
        for (int pixels = 1; pixels <= most; pixels++) {
            if (dx <= 0 && canRiseAt(body, Pixels.shiftedX(body, -pixels), pixels)) {
                return -pixels;
            }
            if (dx >= 0 && canRiseAt(body, Pixels.shiftedX(body, pixels), pixels)) {
                return pixels;
            }
        }
        return 0;
    }

    private boolean canRiseAt(Body body, double x, int rows) {
        return canShiftTo(body, x)
                && !entersOpenTop(body, x, body.y - 1)
                && !around.isBlocked(body, x, body.y - 1)
                && !around.isBlocked(body, x, body.y - rows);
    }

    private boolean entersOpenTop(Body body, double x, double y) {
        return around.isInOpenTop(body, x, y) && !around.isInOpenTop(body, body.x, body.y);
    }

    private boolean canShiftTo(Body body, double x) {
        return !entersOpenTop(body, x, body.y)
                && !around.isBlocked(
                        Pixels.first(Math.min(x, body.x) - body.halfWidth),
                        Pixels.first(body.top()),
                        Pixels.end(Math.max(x, body.x) + body.halfWidth),
                        Pixels.end(body.bottom()));
    }

    /** Returns whether the body went the whole way and touches no ground. If not, {@link #footing} is the ground. */
    private boolean fall(Move move, Body body, double distance) {
        double y = body.y + distance;
        int last = Math.min(Pixels.first(y + body.halfHeight), Pixels.LIMIT - 1);
        for (int row = Pixels.end(body.bottom()); row <= last; row++) {
            if (footing.find(body, body.x, row, !move.dropsThrough)) {
                body.y = row - body.halfHeight;
                if (!move.followsSlopes || Angles.isWalkable(footing.angle) || !slipOff(move, body, row)) {
                    return false;
                }
            }
        }
        body.y = y;
        return true;
    }

    /** Moves a body off a steep slope. One that is wedged, or on a peak, stands there as if on the level. */
    private boolean slipOff(Move move, Body body, int row) {
        int way = Angles.downhill(footing.angle);
        for (int pixels = 1; pixels <= SLIP; pixels++) {
            double x = Pixels.shiftedX(body, way * pixels);
            if (canShiftTo(body, x) && !footing.find(body, x, row, !move.dropsThrough)) {
                body.x = x;
                return true;
            }
        }
        footing.forget();
        footing.angle = 0;
        footing.support = Entity.NONE;
        return false;
    }

    private void stand(Body body, boolean grounded) {
        body.grounded = grounded;
        body.angle = grounded ? footing.angle : 0;
        body.support = grounded ? footing.support : Entity.NONE;
    }

    /** Tells each solid that the body's side is pressed against. */
    private void bump(World world, Move move, Body body, Direction direction) {
        int left = Pixels.first(body.left()) + direction.x();
        int top = Pixels.first(body.top()) + direction.y();
        int right = Pixels.end(body.right()) + direction.x();
        int bottom = Pixels.end(body.bottom()) + direction.y();
        for (int i = 0; i < around.blocks.size(); i++) {
            Block block = around.blocks.get(i);
            if (!block.oneWay && block.overlaps(left, top, right, bottom)) {
                world.emit(new Bumped(move.entity, block.entity, direction));
            }
        }
    }

    private void noteIfSolid(World world, Entity entity, Body body) {
        if (world.has(entity, Solid.class)) {
            solids.moved(body);
        }
    }

    private static int leadingColumn(Body body, double x, int way) {
        return way > 0 ? Pixels.end(x + body.halfWidth) - 1 : Pixels.first(x - body.halfWidth);
    }

    private static double limited(double distance) {
        return Double.isNaN(distance) ? 0 : Math.max(-Move.FURTHEST, Math.min(Move.FURTHEST, distance));
    }
}
