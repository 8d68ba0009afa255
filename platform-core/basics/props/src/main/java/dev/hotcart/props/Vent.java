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
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Movers;

/**
 * A grating that blows a column of steam, always or on a timer. Its body is the grating, which is not solid. Activation
 * sets it running, and it is complete once it has been fully on.
 */
final class Vent {
    private static final Property<Integer> HEIGHT = Property.integer("height", 96, 16, 4096);
    private static final Property<Integer> ON_TICKS = Props.ticks("onTicks", 90);
    private static final Property<Integer> OFF_TICKS = Props.ticks("offTicks", 0);
    private static final Property<Integer> DELAY = Props.ticks("delay", 0);
    private static final Property<Boolean> HELPFUL = Property.flag("helpful", true);
    private static final Property<Boolean> RUNNING = Property.flag("running", true);
    /** How long turning on takes, and turning off. */
    private static final int TURN_TICKS = 24;

    private static final int WIDTH = 32;
    private static final int PIECE = 16;

    /** How far above the grating the steam reaches. */
    double height;

    int onTicks;
    /** 0 if it never turns off. */
    int offTicks;
    /** Whether it also pushes while turning on and off. */
    boolean helpful;

    Stage stage = Stage.OFF;
    int ticksLeft;

    enum Stage {
        OFF,
        STARTING,
        ON,
        STOPPING
    }

    static void register(Registry registry) {
        Updraught updraught = new Updraught(registry);
        registry.component(Vent.class);
        registry.kind("vent", Vent::spawn).with(HEIGHT, ON_TICKS, OFF_TICKS, DELAY, HELPFUL, RUNNING);
        registry.on("activateVent", Activated.class, (world, activated) -> {
            Vent vent = world.find(activated.entity(), Vent.class);
            if (vent != null && vent.stage == Stage.OFF) {
                vent.enter(world, activated.entity(), Stage.STARTING);
            }
        });
        registry.system("ventTimers", Phase.THINK, Vent.class, Signal.class, (world, entity, vent, signal) -> {
            if (signal.active && !vent.isSteady() && --vent.ticksLeft <= 0) {
                vent.enter(world, entity, vent.nextStage());
            }
        });
        Movers.system(registry, "steam", Vent.class, (world, entity, vent, movers) -> {
            Body body = world.get(entity, Body.class);
            if (vent.stage == Stage.ON || (vent.helpful && vent.stage != Stage.OFF)) {
                updraught.lift(
                        world,
                        movers.within(world, body.left(), body.top() - vent.height, body.right(), body.bottom()));
            }
        });
        registry.draw("steamColumns", Vent::drawAll);
        registry.want(Sheets.tags("vent", "on", "off"));
        registry.want(Sheets.tags("steam", "starting", "on", "stopping", "cap"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, SpawnBody.width(spawn, WIDTH), PIECE);
        Vent vent = world.add(spawn.entity(), new Vent());
        double drawn = SpawnBody.height(spawn, PIECE) - PIECE;
        vent.height = drawn > PIECE ? drawn : spawn.get(HEIGHT);
        vent.onTicks = spawn.get(ON_TICKS);
        vent.offTicks = spawn.get(OFF_TICKS);
        vent.helpful = spawn.get(HELPFUL);
        vent.ticksLeft = vent.offTicks + spawn.get(DELAY);
        Signal signal = world.add(spawn.entity(), new Signal());
        signal.active = spawn.get(RUNNING);
        if (signal.active && vent.ticksLeft == 0) {
            vent.stage = Stage.ON;
            signal.complete = true;
        }
        Tiling.dress(world, spawn.entity(), "vent", vent.animation(), WIDTH, PIECE);
    }

    private boolean isSteady() {
        return stage == Stage.ON && offTicks == 0;
    }

    private Stage nextStage() {
        return switch (stage) {
            case OFF -> Stage.STARTING;
            case STARTING -> Stage.ON;
            case ON -> Stage.STOPPING;
            case STOPPING -> Stage.OFF;
        };
    }

    private void enter(World world, Entity entity, Stage next) {
        stage = next;
        ticksLeft = switch (stage) {
            case OFF -> offTicks;
            case ON -> onTicks;
            case STARTING, STOPPING -> TURN_TICKS;
        };
        world.get(entity, Sprite.class).resting = animation();
        world.get(entity, Signal.class).complete |= stage == Stage.ON;
        if (stage == Stage.STARTING) {
            world.emit(SoundCue.at("vent", world.get(entity, Body.class)));
        }
    }

    private String animation() {
        return stage == Stage.OFF ? "off" : "on";
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        TiledBrush brush = new TiledBrush(view, canvas).of("steam", WIDTH, PIECE, Layers.PROPS - 1);
        Store<Vent> vents = world.store(Vent.class);
        for (int i = 0; i < vents.size(); i++) {
            Body body = world.get(vents.entity(i), Body.class);
            vents.at(i).draw(brush.across(body), body.top(), world.tick());
        }
    }

    private void draw(TiledBrush brush, double grating, long tick) {
        double top = grating - height;
        if (stage == Stage.ON) {
            brush.fill("cap", (double) tick, top, top + PIECE);
            brush.fill("on", (double) tick, top + PIECE, grating);
        } else if (stage != Stage.OFF) {
            brush.fill(stage == Stage.STARTING ? "starting" : "stopping", TURN_TICKS - ticksLeft, top, grating);
        }
    }
}
