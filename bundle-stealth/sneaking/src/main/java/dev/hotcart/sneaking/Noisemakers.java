package dev.hotcart.sneaking;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.item.ItemUse;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Noise;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Terrain;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** Throws, flies, rings and draws each {@link Noisemaker}. */
final class Noisemakers {
    private static final String ITEM = "noisemaker";
    private static final int SIZE = 6;

    /** A throw from the side, in pixels per tick: its upward speed, its gravity and its fastest fall. */
    private static final double LIFT = 2.6;

    private static final double GRAVITY = 0.2;
    private static final double FALL_LIMIT = 6;

    /** A throw from above: how long it lasts, and how high its arc is drawn, in pixels. */
    private static final int FLIGHT_TICKS = 34;

    private static final double ARC = 24;

    /** One that has found no ground after this long is lost. */
    private static final int LONGEST_FLIGHT = 600;

    /** The share of its speed that it comes back off a wall with. */
    private static final double REBOUND = 0.25;

    private static final int RING_TICKS = 45;
    private static final int SHADOW = 0x601E1428;

    private final DoubleSupplier speed;
    private final DoubleSupplier range;
    private final IntSupplier rings;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Move move = new Move();

    private Noisemakers(Registry registry) {
        speed = registry.tunable("throwSpeed", 4.0, 0, 32, "How fast a noisemaker is thrown, px/tick");
        range = registry.tunable("ringRange", 220.0, 0, 4096, "How far a noisemaker is heard, px");
        rings = registry.tunable("rings", 4, 1, 100, "How many times a noisemaker rings");
    }

    static void register(Registry registry) {
        Noisemakers all = new Noisemakers(registry);
        registry.component(Noisemaker.class);
        registry.link("throw", ItemUse.class, all::use);
        registry.system("noisemakers", Phase.MOVE, Noisemaker.class, Body.class, (world, entity, clock, body) -> {
            if (clock.landed) {
                all.ring(world, entity, clock, body);
            } else {
                all.fly(world, entity, clock, body);
            }
        });
        registry.draw("noisemakers", all::draw);
        registry.want(Sheets.tags("noisemaker", "idle", "ring"));
    }

    private void use(World world, ItemUse use, Link.Next next) {
        Body thrower = world.find(use.actor, Body.class);
        if (!use.item.equals(ITEM) || thrower == null || world.run(new Claim().of(use.actor)).steering) {
            next.pass();
            return;
        }
        Entity entity = world.spawn();
        world.add(entity, new Noisemaker());
        Body body = world.add(entity, Body.standingOn(thrower.x, thrower.y + SIZE / 2.0, SIZE, SIZE));
        body.layer = thrower.layer;
        body.vx = thrower.facing.sign() * speed.getAsDouble();
        Aim aim = world.find(use.actor, Aim.class);
        if (!isOverhead(world)) {
            body.vy = -LIFT;
        } else if (aim != null && aim.y != 0) {
            double part = speed.getAsDouble() / Math.sqrt(aim.x * aim.x + 1);
            body.vx = aim.x * part;
            body.vy = aim.y * part;
        }
        use.consumed = true;
        world.emit(SoundCue.at("throw", thrower));
    }

    private void fly(World world, Entity entity, Noisemaker clock, Body body) {
        boolean overhead = isOverhead(world);
        clock.flown++;
        body.vy = overhead ? body.vy : Math.min(FALL_LIMIT, body.vy + GRAVITY);
        move.of(entity, body.vx, body.vy).followsSlopes = !overhead;
        move.dropsThrough = overhead;
        world.service(Terrain.class).move(world, move);
        if (move.hitWall) {
            body.vx *= -REBOUND;
        }
        if (move.hitCeiling || (overhead && body.grounded && body.vy > 0)) {
            body.vy *= -REBOUND;
        }
        double progress = Math.min(1, (double) clock.flown / FLIGHT_TICKS);
        clock.height = overhead ? ARC * (1 - progress) * (1 + 2 * progress) : 0;
        clock.landed = overhead ? progress == 1 : body.grounded;
        body.grounded = false;
        if (clock.landed) {
            body.vx = 0;
            body.vy = 0;
        } else if (clock.flown >= LONGEST_FLIGHT) {
            world.despawn(entity);
        }
    }

    private void ring(World world, Entity entity, Noisemaker clock, Body body) {
        if (clock.lain >= rings.getAsInt() * RING_TICKS) {
            world.emit(new Burst("puff", body.x, body.y));
            world.despawn(entity);
        } else if (clock.lain++ % RING_TICKS == 0) {
            world.emit(new Noise(entity, "clatter", body.x, body.y, range.getAsDouble()));
            world.emit(SoundCue.at("noisemaker", body));
        }
    }

    private void draw(View view, Canvas canvas) {
        World world = view.world();
        Store<Noisemaker> clocks = world.store(Noisemaker.class);
        for (int i = 0; i < clocks.size(); i++) {
            Noisemaker clock = clocks.at(i);
            Body body = world.get(clocks.entity(i), Body.class);
            double x = body.xAt(view.blend());
            double floor = body.yAt(view.blend()) + body.halfHeight;
            Pen pen = canvas.world(Layers.ACTORS).depth(floor);
            if (clock.height > 0) {
                pen.tint(SHADOW).rectangle(x - SIZE / 2.0, floor - 2, SIZE, 2);
            }
            String tag = clock.landed ? "ring" : "idle";
            world.service(Sheets.class)
                    .draw(pen.tint(-1), ITEM, tag, clock.lain, x, floor - clock.height, Facing.RIGHT);
        }
    }

    private boolean isOverhead(World world) {
        return world.run(viewpoint.reset()).overhead;
    }
}
