package dev.hotcart.objects.haul;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.basics.api.terrain.Terrain;

/** A solid, heavy box that can be pushed. Its body stays upright, and its picture lies on the slope beneath it. */
public final class Crate {
    private static final int SIZE = 32;

    /** How fast the picture settles, as a share of the way in each tick. */
    private static final double SETTLING = 0.5;

    /** How far below the body's bottom corners the picture's are, in pixels. */
    double leftDrop;

    double rightDrop;

    public static void register(Registry registry) {
        Sensor sensor = new Sensor();
        registry.component(Crate.class);
        registry.kind("crate", Crate::spawn).with(Recall.RETURNS);
        Resistances.offer(registry, "crate");
        registry.system("tiltCrates", Phase.SETTLE, Crate.class, Body.class, (world, entity, crate, body) -> {
            crate.leftDrop = ease(crate.leftDrop, drop(world, entity, body, body.left(), sensor));
            crate.rightDrop = ease(crate.rightDrop, drop(world, entity, body, body.right() - 1, sensor));
        });
        registry.draw("crates", Crate::drawAll);
        registry.draw("crateOutlines", Recall::drawOutlines);
        Recall.register(registry);
        Pushing.register(registry);
        registry.want(Sheets.tags("crate", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), new Crate());
        Recall.give(world, spawn, SpawnBody.fixed(world, spawn, SIZE, SIZE));
        world.add(spawn.entity(), new Solid());
        world.add(spawn.entity(), new Weight());
    }

    private static double ease(double shown, int target) {
        return Math.abs(target - shown) < SETTLING ? target : shown + (target - shown) * SETTLING;
    }

    /** A corner that hangs over a ledge stays up: only a slope tilts a crate. */
    private static int drop(World world, Entity entity, Body body, double x, Sensor sensor) {
        sensor.at((int) Math.floor(x), (int) Math.ceil(body.bottom()) - 1, Direction.DOWN);
        sensor.self = entity;
        sensor.layer = body.layer;
        sensor.feelsOneWay = true;
        sensor.reach = SIZE + 1;
        boolean found = body.grounded && world.service(Terrain.class).sense(world, sensor);
        return found && (sensor.angle != 0 || body.angle != 0) ? Math.max(0, sensor.distance) : 0;
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Store<Crate> crates = world.store(Crate.class);
        for (int i = 0; i < crates.size(); i++) {
            Crate crate = crates.at(i);
            Body body = world.get(crates.entity(i), Body.class);
            double x = Math.rint(body.xAt(view.blend()));
            double y = body.yAt(view.blend()) + body.halfHeight;
            double bottom = Math.rint(y + (crate.leftDrop + crate.rightDrop) / 2);
            double degrees = Math.toDegrees(Math.atan2(crate.rightDrop - crate.leftDrop, SIZE));
            Pen pen = canvas.world(Layers.PROPS + 2).rotate(degrees, x, bottom);
            world.service(Sheets.class).draw(pen, "crate", "idle", 0, x, bottom, Facing.RIGHT);
        }
    }
}
