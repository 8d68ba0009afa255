package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.RouteQuery;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks where one walker's body would fit, and be safe. */
final class Clearance {
    /** How far a route keeps from a danger, in pixels. It covers what lies between the places that are tried. */
    private static final int MARGIN = 2;

    private final Dangers dangers;
    private final Body box = new Body();
    private final List<Entity> solids = new ArrayList<>();
    private final List<Entity> barred = new ArrayList<>();
    private int tries;
    private Entity walker = Entity.NONE;
    private boolean opensDoors;

    /** Where the solids are, for the length of one search. */
    private @Nullable Space space;

    private boolean wary;
    private boolean overhead;

    Clearance(Dangers dangers) {
        this.dangers = dangers;
    }

    static boolean isDoor(World world, Entity entity) {
        return world.has(entity, Signal.class) && world.kindOf(entity).equalsIgnoreCase(Kinds.DOOR);
    }

    /** Begins a search, in which doors count as the query says. */
    void begin(World world, RouteQuery query, Body body) {
        fit(query.walker, body);
        opensDoors = query.opensDoors;
        barred.clear();
        for (int i = 0; i < query.barred.size(); i++) {
            barred.add(query.barred.get(i));
        }
        space = world.service(Space.class).snapshot();
        tries = 0;
        wary = dangers.exist(world);
        overhead = query.overhead;
    }

    /** Ends a search. Keeping the snapshot would keep its bundle in memory after a swap. */
    void end() {
        space = null;
    }

    /** How many places have been tried in this search: a measure of work that is the same on every machine. */
    int tries() {
        return tries;
    }

    void fit(Entity entity, Body body) {
        walker = entity;

        box.halfWidth = body.halfWidth;
        box.halfHeight = body.halfHeight;
        box.layer = body.layer;
    }

    Body box() {
        return box;
    }

    /** Whether the body fits with its centre here. */
    boolean isFree(World world, double x, double y) {
        box.teleport(x, y);
        return !world.service(Terrain.class).isBlocked(world, walker, box);
    }

    /** Whether, in this search, nothing would hurt the body with its centre anywhere between two heights. */
    boolean isSafe(World world, double x, double fromY, double toY) {
        double across = box.halfWidth + MARGIN;
        // From the side, the ground that it walks on may be a danger's lid.
        double down = box.halfHeight + (overhead ? MARGIN : 0);
        return !wary
                || space == null
                || !dangers.within(world, space, walker, x - across, fromY - down, x + across, toY + down);
    }

    /** Whether the body is safe and fits with its centre here, or would once it had opened a door. */
    boolean isPassable(World world, double x, double y) {
        tries++;
        if (!isSafe(world, x, y, y)) {
            return false;
        }
        if (isFree(world, x, y)) {
            return true;
        }
        if (!opensDoors || space == null) {
            return false;
        }
        space.inBox(world, Solid.class, box.left() - 1, box.top() - 1, box.right() + 1, box.bottom() + 1, solids);
        for (int i = 0; i < solids.size(); i++) {
            Entity solid = solids.get(i);
            if (mayOpen(world, solid) && !world.service(Terrain.class).isBlocked(world, solid, box)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayOpen(World world, Entity solid) {
        return isDoor(world, solid) && !barred.contains(solid);
    }
}
