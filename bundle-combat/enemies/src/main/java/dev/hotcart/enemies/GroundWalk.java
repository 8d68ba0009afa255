package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.combat.api.Attack;

/** Walks an enemy along the ground, and never off it or into a wall. */
final class GroundWalk {
    /** The highest step up or down that is still ground, in pixels. It allows for a slope under the body's length. */
    private static final int STEP = 12;

    private final Sensor toe = new Sensor();

    /** Whether an enemy is on its feet with no attack under way. If it is, it stops until it is told to walk. */
    static boolean standBy(World world, Entity entity, Body body) {
        if (!body.grounded) {
            return false;
        }
        body.vx = 0;
        world.get(entity, Sprite.class).resting = "idle";
        return !Attack.isUnderWay(world, entity);
    }

    /** Walks at a speed that is negative for backwards, and returns whether the way was clear. */
    boolean walk(World world, Entity entity, Body body, double speed) {
        double vx = body.facing.sign() * speed;
        int ahead = (int) Math.floor(body.x + Math.signum(vx) * (body.halfWidth + 1) + vx);
        toe.at(ahead, (int) Math.ceil(body.bottom()) - 1, Direction.DOWN).layer = body.layer;
        toe.feelsOneWay = true;
        toe.reach = (int) (2 * body.halfWidth) + STEP;
        boolean found = world.service(Terrain.class).sense(world, toe);
        boolean slope = body.angle != 0 || toe.angle != 0;
        boolean clear = found && Math.abs(toe.distance) < (slope ? toe.reach : STEP / 3) && !isWallAt(world, body);
        if (clear) {
            body.vx = vx;
            world.get(entity, Sprite.class).resting = "walk";
        }
        return clear;
    }

    private boolean isWallAt(World world, Body body) {
        toe.at(toe.x, (int) Math.floor(body.top()), Direction.DOWN).feelsOneWay = false;
        toe.reach = (int) (2 * body.halfHeight) - STEP;
        return world.service(Terrain.class).sense(world, toe);
    }
}
