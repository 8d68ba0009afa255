package dev.hotcart.terrain;

import dev.hotcart.basics.api.actor.Body;

/** Frees a body that starts a move inside terrain: placed there, left there by another mover, or shut in by a door. */
final class Escape {
    /** How far a body may be moved out of the level's own terrain, in pixels. */
    static final int REACH = 64;

    /** How far it may be moved out of a solid. One that would crush it passes through it instead. */
    private static final int REACH_FROM_SOLIDS = 20;

    /** Pairs of x and y, in order of preference. Up goes twice as fast, so that a body on a slope keeps its x. */
    private static final int[] WAYS = {0, -1, 0, -1, -1, 0, 1, 0, 0, 1, -1, -1, 1, -1, -1, 1, 1, 1};

    /** What may not pass through the level's own terrain on the way out. */
    private enum Limit {
        BOX,
        CENTRE,
        NONE
    }

    private Escape() {}

    /**
     * Moves a body to the nearest free place, and returns whether it is now clear of the level's own terrain. It goes
     * through terrain only if it was put in some, has no other way out, and is not being pressed by a solid.
     */
    static boolean free(Surroundings around, Body body) {
        boolean walledIn = around.isWalledIn(body, body.x, body.y);
        if (!walledIn) {
            search(around, body, REACH_FROM_SOLIDS, Limit.BOX);
            return true;
        }
        if (around.hasWallBetween(body.x, body.y, body.x, body.y)) {
            return search(around, body, REACH, Limit.NONE);
        }
        return search(around, body, REACH, Limit.CENTRE)
                || (around.blockIn(
                                        false,
                                        left(body, body.x),
                                        top(body, body.y),
                                        right(body, body.x),
                                        bottom(body, body.y))
                                == null
                        && search(around, body, REACH, Limit.NONE));
    }

    private static boolean search(Surroundings around, Body body, int reach, Limit limit) {
        int closedWays = 0;
        for (int distance = 1; distance <= reach; distance++) {
            for (int way = 0; way < WAYS.length / 2; way++) {
                int pixels = way < 2 ? 2 * distance - 1 + way : distance;
                int bit = 1 << Math.max(way, 1);
                if (pixels > reach || (closedWays & bit) != 0) {
                    continue;
                }
                double x = Pixels.shiftedX(body, WAYS[2 * way] * pixels);
                double y = Pixels.shiftedY(body, WAYS[2 * way + 1] * pixels);
                if (isClosed(around, body, x, y, limit)) {
                    closedWays |= bit;
                } else if (!around.isBlocked(body, x, y)) {
                    body.x = x;
                    body.y = y;
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isClosed(Surroundings around, Body body, double x, double y, Limit limit) {
        return switch (limit) {
            case NONE -> false;
            case CENTRE -> around.hasWallBetween(body.x, body.y, x, y) || meetsMore(around, body, x, y);
            case BOX -> around.isWalledIn(body, x, y) || meetsMore(around, body, x, y);
        };
    }

    /** Whether a body would go into a solid that it is not in, down into a ledge, or into the side of an open top. */
    private static boolean meetsMore(Surroundings around, Body body, double x, double y) {
        boolean sinks = y > body.y;
        for (int i = 0; i < around.blocks.size(); i++) {
            Block block = around.blocks.get(i);
            if ((sinks || !block.oneWay) && overlaps(block, body, x, y) && !overlaps(block, body, body.x, body.y)) {
                return true;
            }
        }
        if (sinks
                && around.raster()
                        .anySet(
                                around.plane(true),
                                left(body, x),
                                bottom(body, body.y),
                                right(body, x),
                                bottom(body, y))) {
            return true;
        }
        return around.isInOpenTop(body, x, y) && !around.isInOpenTop(body, body.x, body.y);
    }

    private static boolean overlaps(Block block, Body body, double x, double y) {
        return block.overlaps(left(body, x), top(body, y), right(body, x), bottom(body, y));
    }

    private static int left(Body body, double x) {
        return Pixels.first(x - body.halfWidth);
    }

    private static int right(Body body, double x) {
        return Pixels.end(x + body.halfWidth);
    }

    private static int top(Body body, double y) {
        return Pixels.first(y - body.halfHeight);
    }

    private static int bottom(Body body, double y) {
        return Pixels.end(y + body.halfHeight);
    }
}
