package dev.hotcart.terrain;

import static dev.hotcart.basics.api.life.Surroundings.PLATFORM;
import static dev.hotcart.basics.api.life.Surroundings.actOn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** Passes the motion of solids on to the bodies that stand on them or in their way. Walls still stop those bodies. */
final class Carrying {
    /** How many solids may be stacked on a moving one and still pass its motion on. */
    private static final int TALLEST_STACK = 8;

    /** A mover that keeps fractions of a pixel may rest this far from a surface. */
    private static final double CONTACT = 1;

    private final SolidIndex index;
    private final Blocks near = new Blocks();

    /** Where the solid in hand was as the tick began. */
    private final Block before = new Block();

    Carrying(SolidIndex index) {
        this.index = index;
    }

    void run(World world) {
        int furthest = furthestMoved(world);
        if (furthest == 0) {
            return;
        }
        carryRiders(world);
        pushAll(world, world.store(Weight.class), furthest);
        pushAll(world, world.store(Player.class), furthest);
    }

    private static int furthestMoved(World world) {
        Store<Solid> solids = world.store(Solid.class);
        Store<Body> bodies = world.store(Body.class);
        double furthest = 0;
        for (int i = 0; i < solids.size(); i++) {
            Body body = bodies.find(solids.entity(i));
            if (body != null) {
                furthest = Math.max(furthest, Math.max(Math.abs(body.x - body.lastX), Math.abs(body.y - body.lastY)));
            }
        }
        return Pixels.end(furthest);
    }

    /** Works up from the bottom of each stack, so that a rider follows a solid that has itself been carried. */
    private void carryRiders(World world) {
        Store<Body> bodies = world.store(Body.class);
        int tallest = 1;
        for (int storey = 1; storey <= tallest; storey++) {
            for (int i = 0; i < bodies.size(); i++) {
                int height = solidsBeneath(bodies, bodies.at(i));
                tallest = Math.max(tallest, height);
                if (height == storey) {
                    carry(world, bodies.entity(i), bodies.at(i));
                }
            }
        }
    }

    private static int solidsBeneath(Store<Body> bodies, Body body) {
        int count = 0;
        for (Body below = supportOf(bodies, body); below != null && count < TALLEST_STACK; count++) {
            below = supportOf(bodies, below);
        }
        return count;
    }

    private static @Nullable Body supportOf(Store<Body> bodies, Body body) {
        return body.grounded && !body.support.equals(Entity.NONE) ? bodies.find(body.support) : null;
    }

    private void carry(World world, Entity entity, Body rider) {
        Solid solid = world.find(rider.support, Solid.class);
        Body floor = world.get(rider.support, Body.class);
        before.cover(floor, floor.lastX, floor.lastY);
        boolean aboard = Math.abs(rider.bottom() - before.top) <= CONTACT
                && rider.right() + CONTACT > before.left
                && rider.left() - CONTACT < before.right;
        double dx = floor.x - floor.lastX;
        int dy = Pixels.nearest(floor.top()) - before.top;
        if (solid != null && solid.enabled && aboard && (dx != 0 || dy != 0) && actOn(world, entity, PLATFORM)) {
            world.service(Terrain.class).shove(world, entity, rider.support, dx, dy);
        }
    }

    private void pushAll(World world, Store<?> loose, int margin) {
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; i < loose.size(); i++) {
            Entity entity = loose.entity(i);
            Body body = bodies.find(entity);
            if (body == null) {
                continue;
            }
            index.find(
                    world,
                    entity,
                    Pixels.first(body.left()) - margin,
                    Pixels.first(body.top()) - margin,
                    Pixels.end(body.right()) + margin,
                    Pixels.end(body.bottom()) + margin,
                    near);
            for (int j = 0; j < near.size(); j++) {
                push(world, entity, body, near.get(j));
            }
        }
    }

    /** Keeps a body on the side of a solid that it was on before the solid moved. */
    private void push(World world, Entity entity, Body body, Block now) {
        Body mover = world.get(now.entity, Body.class);
        if (now.entity.equals(body.support) || mover.support.equals(entity)) {
            return;
        }
        before.cover(mover, mover.lastX, mover.lastY);
        int left = Pixels.first(body.left());
        int top = Pixels.first(body.top());
        int right = Pixels.end(body.right());
        int bottom = Pixels.end(body.bottom());
        boolean inColumn = left < now.right && right > now.left;
        boolean inRow = top < now.bottom && bottom > now.top;
        if (inColumn && bottom <= before.top && bottom > now.top) {
            world.service(Terrain.class).shove(world, entity, now.entity, 0, now.top - body.bottom());
        } else if (now.oneWay) {
            return;
        } else if (inRow && right <= before.left && right > now.left) {
            world.service(Terrain.class).shove(world, entity, now.entity, now.left - body.right(), 0);
        } else if (inRow && left >= before.right && left < now.right) {
            world.service(Terrain.class).shove(world, entity, now.entity, now.right - body.left(), 0);
        } else if (inColumn && top >= before.bottom && top < now.bottom) {
            world.service(Terrain.class).shove(world, entity, now.entity, 0, now.bottom - body.top());
        }
    }
}
