package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;

/**
 * A pool that always burns, and spurts when activated or on a timer. The body grows upwards with the spurt. It is
 * complete when a spurt has fallen back.
 */
final class Lava {
    private static final Property<Integer> HEIGHT = Property.integer("height", 64, 16, 4096);
    private static final Property<Integer> ON_TICKS = Props.ticks("onTicks", 30);
    private static final Property<Integer> OFF_TICKS = Props.ticks("offTicks", 0);
    private static final Property<Integer> DELAY = Props.ticks("delay", 0);
    private static final int WARNING_TICKS = 30;
    /** In pixels per tick, up and down. */
    private static final int SPEED = 4;

    private static final int PIECE = 16;
    /** The colour of a pool frame's last row, which a deeper pool carries on. */
    private static final int DEEP = 0xFFD4323F;

    /** The pool's, in pixels. */
    double depth;

    int height;
    int onTicks;
    /** 0 if it spurts only when activated. */
    int offTicks;

    Stage stage = Stage.RESTING;
    int ticksLeft;
    /** How high the spurt stands above the pool. */
    int risen;

    enum Stage {
        RESTING,
        WARNING,
        RISING,
        STANDING,
        FALLING
    }

    static void register(Registry registry) {
        registry.component(Lava.class);
        registry.kind("lava", Lava::spawn).with(HEIGHT, ON_TICKS, OFF_TICKS, DELAY, Props.DAMAGE);
        registry.on("activateLava", Activated.class, (world, activated) -> {
            Lava lava = world.find(activated.entity(), Lava.class);
            if (lava != null && lava.stage == Stage.RESTING) {
                lava.warn(world, activated.entity());
            }
        });
        registry.system("lavaSpurts", Phase.THINK, Lava.class, Body.class, (world, entity, lava, body) -> {
            lava.advance(world, entity, body);
        });
        registry.draw("lavaPools", Lava::drawAll);
        registry.want(Sheets.tags("lava", "pool", "warning", "column", "cap"));
    }

    private static void spawn(World world, Spawn spawn) {
        Body body = SpawnBody.drawn(world, spawn, PIECE, PIECE);
        Lava lava = world.add(spawn.entity(), new Lava());
        lava.depth = 2 * body.halfHeight;
        lava.height = spawn.get(HEIGHT);
        lava.onTicks = spawn.get(ON_TICKS);
        lava.offTicks = spawn.get(OFF_TICKS);
        lava.ticksLeft = lava.offTicks + spawn.get(DELAY);
        world.add(spawn.entity(), Props.hazard(DamageTypes.FIRE, spawn.get(Props.DAMAGE)));
        world.add(spawn.entity(), new Signal());
    }

    private void warn(World world, Entity entity) {
        stage = Stage.WARNING;
        ticksLeft = WARNING_TICKS;
        Signal signal = world.get(entity, Signal.class);
        signal.active = true;
        signal.complete = false;
        world.emit(SoundCue.at("lava-warning", world.get(entity, Body.class)));
    }

    private void advance(World world, Entity entity, Body body) {
        switch (stage) {
            case RESTING -> {
                if (offTicks > 0 && --ticksLeft <= 0) {
                    warn(world, entity);
                }
            }
            case WARNING -> {
                if (--ticksLeft <= 0) {
                    stage = Stage.RISING;
                    world.emit(SoundCue.at("lava", body));
                    world.emit(new Burst("ember", body.x, body.top()));
                }
            }
            case RISING -> {
                if (grow(body, SPEED) == height) {
                    stage = Stage.STANDING;
                    ticksLeft = onTicks;
                }
            }
            case STANDING -> {
                if (--ticksLeft <= 0) {
                    stage = Stage.FALLING;
                }
            }
            case FALLING -> {
                if (grow(body, -SPEED) == 0) {
                    stage = Stage.RESTING;
                    ticksLeft = offTicks;
                    world.get(entity, Signal.class).complete = true;
                }
            }
        }
    }

    private int grow(Body body, int pixels) {
        risen = Math.max(0, Math.min(height, risen + pixels));
        body.resize(depth + risen);
        return risen;
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        TiledBrush brush = new TiledBrush(view, canvas);
        Store<Lava> pools = world.store(Lava.class);
        for (int i = 0; i < pools.size(); i++) {
            pools.at(i).draw(brush, world.get(pools.entity(i), Body.class), (double) world.tick());
        }
    }

    private void draw(TiledBrush brush, Body body, double ticks) {
        double surface = body.bottom() - depth;
        brush.of("lava", PIECE, PIECE, Layers.PLAYER + 1).across(body);
        if (risen > 0) {
            // The spurt starts under the surface, whose waves would otherwise show a gap.
            double foot = surface + Math.min(depth, PIECE / 2.0);
            brush.fill("cap", ticks, body.top(), Math.min(foot, body.top() + PIECE));
            brush.fill("column", ticks, body.top() + PIECE, foot);
        }
        double shallows = surface + Math.min(depth, PIECE);
        brush.fill(stage == Stage.RESTING ? "pool" : "warning", ticks, surface, shallows);
        brush.flood(DEEP, shallows, body.bottom());
    }
}
