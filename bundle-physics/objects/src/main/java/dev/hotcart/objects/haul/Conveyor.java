package dev.hotcart.objects.haul;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.life.Surroundings;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.objects.prop.Paving;

/** A solid belt that carries whatever stands on it. Each activation starts or stops it, or turns it round. */
public final class Conveyor {
    private static final Property<Double> SPEED = Property.number("speed", 2, -16, 16);
    private static final Property<Boolean> RUNNING = Property.flag("running", true);
    private static final Property<Boolean> REVERSES = Property.flag("reverses", false);

    /** The belt's art repeats after this many pixels, and shows one in each tick. */
    private static final int PATTERN = 16;

    /** In pixels per tick, to the right. */
    double speed;

    boolean running;
    boolean reverses;

    /** How far the belt's pattern has gone, in pixels. */
    double travel;

    public static void register(Registry registry) {
        Nudge nudge = new Nudge();
        registry.component(Conveyor.class);
        registry.kind("conveyor", Conveyor::spawn).with(SPEED, RUNNING, REVERSES);
        registry.on("switchConveyor", Activated.class, Conveyor::activate);
        registry.system("turnBelts", Phase.THINK, Conveyor.class, (world, entity, belt) -> {
            belt.travel = (belt.travel + PATTERN + belt.pace()) % PATTERN;
        });
        registry.system("convey", Phase.THINK, world -> convey(world, nudge));
        registry.draw("conveyors", Conveyor::drawAll);
        registry.want(Sheets.tags("conveyor", "belt", "wheel"));
    }

    private static void spawn(World world, Spawn spawn) {
        Conveyor belt = world.add(spawn.entity(), new Conveyor());
        belt.speed = spawn.get(SPEED);
        belt.running = spawn.get(RUNNING);
        belt.reverses = spawn.get(REVERSES);
        world.add(spawn.entity(), Paving.body(spawn, 2 * Paving.TILE, Paving.TILE));
        world.add(spawn.entity(), new Solid());
        world.add(spawn.entity(), new Signal());
    }

    private static void activate(World world, Activated activated) {
        Conveyor belt = world.find(activated.entity(), Conveyor.class);
        if (belt == null) {
            return;
        }
        if (belt.reverses && belt.running) {
            belt.speed = -belt.speed;
        } else {
            belt.running = !belt.running;
        }
        world.get(activated.entity(), Signal.class).complete = true;
    }

    private double pace() {
        return running ? speed : 0;
    }

    private static void convey(World world, Nudge nudge) {
        Store<Conveyor> belts = world.store(Conveyor.class);
        Store<Body> bodies = world.store(Body.class);
        for (int i = 0; belts.size() > 0 && i < bodies.size(); i++) {
            Body body = bodies.at(i);
            Conveyor belt = body.grounded ? belts.find(body.support) : null;
            if (belt != null
                    && belt.pace() != 0
                    && !world.isFrozen(bodies.entity(i))
                    && Surroundings.actOn(world, bodies.entity(i), Surroundings.CONVEYOR)) {
                nudge.along(world, bodies.entity(i), body, belt.pace());
            }
        }
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Sheets sheets = world.service(Sheets.class);
        Store<Conveyor> belts = world.store(Conveyor.class);
        for (int i = 0; i < belts.size(); i++) {
            Body body = world.get(belts.entity(i), Body.class);
            double travel = belts.at(i).travel;
            Paving.draw(world, canvas, body, "conveyor", "belt", travel);
            for (int end = -1; end <= 1; end += 2) {
                double x = body.x + end * (body.halfWidth - Paving.TILE / 2.0);
                Pen pen = canvas.world(Layers.PROPS + 1);
                sheets.draw(pen, "conveyor", "wheel", travel, x, body.top() + Paving.TILE, Facing.RIGHT);
            }
        }
    }
}
