package dev.hotcart.basics.contract;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Stands in while no bundle provides terrain: the level is open everywhere, and nothing stops a body. */
final class NoTerrain implements Terrain {
    @Override
    public boolean sense(World world, Sensor sensor) {
        sensor.distance = sensor.reach;
        sensor.angle = 0;
        sensor.oneWay = false;
        sensor.entity = Entity.NONE;
        return false;
    }

    @Override
    public boolean cast(World world, Ray ray) {
        ray.x = ray.toX;
        ray.y = ray.toY;
        ray.angle = 0;
        ray.entity = Entity.NONE;
        return false;
    }

    @Override
    public boolean isBlocked(World world, Entity entity, Body body) {
        return false;
    }

    @Override
    public void move(World world, Move move) {
        Body body = world.get(move.entity, Body.class);
        body.x += move.dx;
        body.y += move.dy;
        body.grounded = false;
        body.angle = 0;
        body.support = Entity.NONE;
        move.hitWall = false;
        move.hitCeiling = false;
    }
}
