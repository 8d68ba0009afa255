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

    private Escape() {}

    /** Moves a body to the nearest free place, and returns whether it is now clear of the level's own terrain. */
    static boolean free(Surroundings around, Body body) {
        boolean walledIn = around.isWalledIn(body, body.x, body.y);
        int reach = walledIn ? REACH : REACH_FROM_SOLIDS;
        int closedWays = 0;
        for (int distance = 1; distance <= reach; distance++) {
            for (int way = 0; way < WAYS.length / 2; way++) {
                int pixels = way < 2 ? 2 * distance - 1 + way : distance;
                if (pixels > reach || (closedWays >> way & 1) != 0) {
                    continue;
                }
                double x = Pixels.shiftedX(body, WAYS[2 * way] * pixels);
                double y = Pixels.shiftedY(body, WAYS[2 * way + 1] * pixels);
                if (!around.isBlocked(body, x, y)) {
                    body.x = x;
                    body.y = y;
                    return true;
                }
                if (!walledIn && around.isWalledIn(body, x, y)) {
                    closedWays |= 1 << way;
                }
            }
        }
        return !walledIn;
    }
}
