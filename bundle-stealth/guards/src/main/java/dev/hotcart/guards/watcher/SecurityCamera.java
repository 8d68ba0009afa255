package dev.hotcart.guards.watcher;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Trig;
import dev.hotcart.basics.api.terrain.TerrainPoint;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.stealth.api.Alarm;
import dev.hotcart.stealth.api.Eyes;

/** The {@code camera} kind. It sweeps until it sees the player, then raises the alarm. Activation switches it. */
final class SecurityCamera {
    private static final Property<String> CONE = Property.text("cone", "camera");
    private static final Property<Double> TILT = Property.number("tilt", 40, -180, 180);
    private static final Property<Double> SWEEP = Property.number("sweep", 60, 0, 360);
    private static final Property<Integer> TICKS = Property.integer("ticks", 150, 1, 36_000);
    private static final Property<Double> RANGE = Property.number("range", 400, 0, 100_000);
    private static final int SIZE = 12;
    private static final int ALARM_TICKS = 60;

    /** Degrees below the level at the middle of the sweep, and from one end of it to the other. */
    double tilt;

    double sweep;

    /** How long one way takes, and how far it is through the way there and back. */
    int ticks = 1;

    int phase;

    /** How far its alarm carries, in pixels. */
    double range;

    int quiet;
    boolean on = true;

    static void register(Registry registry, Resource<Cone> cones) {
        registry.component(SecurityCamera.class);
        registry.kind("camera", (world, spawn) -> spawn(world, spawn, cones))
                .with(Facing.PROPERTY, Watchers.THRESHOLD, CONE, TILT, SWEEP, TICKS, RANGE);
        registry.system(
                "cameras",
                Phase.SETTLE,
                SecurityCamera.class,
                Eyes.class,
                (world, entity, camera, eyes) -> camera.watch(world, entity, eyes));
        registry.draw("cameraMounts", SecurityCamera::drawMounts);
        registry.on("switchCamera", Activated.class, (world, activated) -> {
            SecurityCamera camera = world.find(activated.entity(), SecurityCamera.class);
            if (camera != null) {
                camera.on = !camera.on;
                world.get(activated.entity(), Signal.class).complete = true;
            }
        });
        registry.link("cameraPose", Pose.class, (world, pose, next) -> {
                    Eyes eyes = world.get(pose.entity, Eyes.class);
                    pose.animation = eyes.activity;
                    pose.rotation = eyes.turn;
                })
                .onlyWith(SecurityCamera.class);
        registry.want(Sheets.tags("camera", "mount", "sweep", "alarm", "off").forKind("camera"));
    }

    private static void spawn(World world, Spawn spawn, Resource<Cone> cones) {
        Body body = world.add(spawn.entity(), TerrainPoint.fixture(world, spawn, SIZE));
        body.facing = spawn.get(Facing.PROPERTY);
        SecurityCamera camera = world.add(spawn.entity(), new SecurityCamera());
        camera.tilt = spawn.get(TILT);
        camera.sweep = spawn.get(SWEEP);
        camera.ticks = spawn.get(TICKS);
        camera.range = spawn.get(RANGE);
        camera.aim(body, Watchers.addEyes(world, spawn, CONE, cones));
        world.add(spawn.entity(), new Signal());
        world.add(spawn.entity(), Sprite.of("camera", "sweep"));
    }

    /** The bracket stays upright while the sprite turns. */
    private static void drawMounts(View view, Canvas canvas) {
        World world = view.world();
        Store<SecurityCamera> cameras = world.store(SecurityCamera.class);
        for (int i = 0; i < cameras.size(); i++) {
            Body body = world.get(cameras.entity(i), Body.class);
            if (Visible.near(canvas, body.x, body.y, 2 * SIZE)) {
                world.service(Sheets.class)
                        .draw(canvas.world(Layers.PROPS), "camera", "mount", 0, body.x, body.y, body.facing);
            }
        }
    }

    private void watch(World world, Entity entity, Eyes eyes) {
        Body body = world.get(entity, Body.class);
        Body player = world.find(eyes.target, Body.class);
        quiet = Math.max(0, quiet - 1);
        if (!on) {
            eyes.activity = "off";
        } else if (!eyes.sees || player == null) {
            phase = (phase + 1) % (2 * Math.max(1, ticks));
            aim(body, eyes);
        } else if (quiet == 0) {
            quiet = ALARM_TICKS;
            eyes.activity = "alarm";
            world.get(entity, Signal.class).complete = true;
            world.emit(new Alarm(entity, player.x, player.y, range));
            world.emit(SoundCue.at("alarm", body));
        }
    }

    private void aim(Body body, Eyes eyes) {
        eyes.activity = quiet > 0 ? "alarm" : "sweep";
        eyes.turn = body.facing.sign() * (tilt + sweep / 2 * Trig.sin(Math.PI * phase / Math.max(1, ticks)));
    }
}
