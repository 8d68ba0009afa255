package dev.hotcart.actors.mind;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.life.Haven;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Sets an actor going, and never into a wall or a haven, out of its arena, or off the ground that it walks on. */
final class Legs {
    /** The highest step up or down that is still ground, in pixels. It allows for a slope under the body's length. */
    private static final int STEP = 12;

    private final Sensor toe = new Sensor();
    private final Body ahead = new Body();

    /** Whether it can go up and down the picture as well as across. */
    static boolean isFree(World world, Act act) {
        return act.overhead || !world.has(act.entity, Weight.class);
    }

    /** How far it has to go to get to another body. */
    static double gap(World world, Act act, Body other) {
        return isFree(world, act) ? Lengths.between(act.body, other.x, other.y) : Math.abs(other.x - act.body.x);
    }

    /** Goes towards another body at a speed that is negative for away, and returns whether the way was clear. */
    boolean approach(World world, Act act, Body other, double speed) {
        Body body = act.body;
        double gap = gap(world, act, other);
        if (gap == 0 || !isFree(world, act)) {
            return go(world, act, body.facing.towards(other.x - body.x).sign() * speed, 0);
        }
        double vx = (other.x - body.x) / gap * speed;
        double vy = (other.y - body.y) / gap * speed;
        double least = Math.abs(speed) / 16;
        return go(world, act, vx, vy)
                || (Math.abs(vx) > least && go(world, act, vx, 0))
                || (Math.abs(vy) > least && go(world, act, 0, vy));
    }

    boolean go(World world, Act act, double vx, double vy) {
        boolean free = isFree(world, act);
        boolean clear = (free ? hasRoom(world, act, vx, vy) : hasGround(world, act.body, vx))
                && !Haven.bars(world, act.body, vx, free ? vy : 0)
                && !Arena.bars(world, act.entity, act.body, vx, vy);
        if (clear) {
            act.body.vx = vx;
            act.body.vy = free ? vy : act.body.vy;
        }
        return clear;
    }

    private boolean hasRoom(World world, Act act, double vx, double vy) {
        ahead.halfWidth = act.body.halfWidth;
        ahead.halfHeight = act.body.halfHeight;
        ahead.layer = act.body.layer;
        ahead.teleport(act.body.x + vx, act.body.y + vy);
        return (act.actor.throughWalls && !world.has(act.entity, Weight.class))
                || !world.service(Terrain.class).isBlocked(world, act.entity, ahead);
    }

    private boolean hasGround(World world, Body body, double vx) {
        int x = (int) Math.floor(body.x + Math.signum(vx) * (body.halfWidth + 1) + vx);
        toe.at(x, (int) Math.ceil(body.bottom()) - 1, Direction.DOWN).layer = body.layer;
        toe.feelsOneWay = true;
        toe.reach = (int) (2 * body.halfWidth) + STEP;
        boolean found = world.service(Terrain.class).sense(world, toe);
        boolean slope = body.angle != 0 || toe.angle != 0;
        return found && Math.abs(toe.distance) < (slope ? toe.reach : STEP / 3) && !isWallAt(world, body, slope);
    }

    /** A slope rises in front of a low body's head, and is no wall. */
    private boolean isWallAt(World world, Body body, boolean slope) {
        if (slope && body.halfHeight <= STEP) {
            return false;
        }
        toe.at(toe.x, (int) Math.floor(body.top()), Direction.DOWN).feelsOneWay = false;
        toe.reach = Math.max(1, (int) (2 * body.halfHeight) - STEP);
        return world.service(Terrain.class).sense(world, toe);
    }
}
