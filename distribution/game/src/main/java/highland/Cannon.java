package highland;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Trig;

/** A steam cannon, centred on its point. It swallows a player who touches it, and makes a {@link Cannonball} of them. */
final class Cannon {
    private static final Property<Double> ANGLE = Property.number("angle", -45);
    private static final Property<Double> SWEEP = Property.number("sweep", 0);
    private static final Property<Integer> TICKS = Property.integer("ticks", 90, 1, 3600);
    private static final Property<Integer> RANGE = Property.integer("range", 176, 32, 2048);
    private static final Property<Boolean> AUTOMATIC = Property.flag("automatic", false);

    private static final int SIZE = 24;
    private static final int RECOIL_TICKS = 12;

    /** In pixels: from the centre to the muzzle, and between the dots that show the line of fire. */
    private static final int MUZZLE = 26;

    private static final int DOT_SPACING = 16;

    /** Degrees clockwise from the right: the middle of the sweep, and its width. */
    double angle;

    double sweep;

    /** How long one way takes. */
    int ticks;

    /** How far it is through the round trip. */
    int age;

    /** How far a shot flies level before it starts to fall, in pixels. */
    int range;

    boolean automatic;

    /** Ticks until it can be loaded again. */
    int recoil;

    static void register(Registry registry) {
        registry.component(Cannon.class);
        registry.kind("cannon", Cannon::spawn).with(ANGLE, SWEEP, TICKS, RANGE, AUTOMATIC);
        registry.alias("bearing", (world, entity) -> {
            Cannon cannon = world.find(entity, Cannon.class);
            return cannon == null ? null : cannon.bearing();
        });
        registry.system("swivel", Phase.THINK, Cannon.class, (world, entity, cannon) -> {
            cannon.age = (cannon.age + 1) % (2 * cannon.ticks);
            cannon.recoil = Math.max(0, cannon.recoil - 1);
        });
        registry.draw("cannons", (view, canvas) -> {
            Store<Cannon> all = view.world().store(Cannon.class);
            for (int i = 0; i < all.size(); i++) {
                all.at(i).draw(view.world(), canvas, all.entity(i));
            }
        });
    }

    private static void spawn(World world, Spawn spawn) {
        Cannon cannon = world.add(spawn.entity(), new Cannon());
        cannon.angle = spawn.get(ANGLE);
        cannon.sweep = spawn.get(SWEEP);
        cannon.ticks = spawn.get(TICKS);
        cannon.range = spawn.get(RANGE);
        cannon.automatic = spawn.get(AUTOMATIC);
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y() + SIZE / 2.0, SIZE, SIZE));
        world.add(spawn.entity(), new Signal()).active = true;
    }

    /** Where it points now. It slows at both ends of its sweep, which makes those the easy shots. */
    double bearing() {
        return angle - sweep / 2 * Trig.cos(Math.PI * age / ticks);
    }

    double aimX() {
        return Trig.cos(Math.toRadians(bearing()));
    }

    double aimY() {
        return Trig.sin(Math.toRadians(bearing()));
    }

    void discharge(World world, Entity entity) {
        Body body = world.get(entity, Body.class);
        recoil = RECOIL_TICKS;
        world.get(entity, Signal.class).complete = true;
        world.emit(SoundCue.at("cannon-fire", body));
        world.emit(new Burst("cannon-steam", body.x + MUZZLE * aimX(), body.y + MUZZLE * aimY()));
        world.emit(new Shake(2, 8));
    }

    private void draw(World world, Canvas canvas, Entity entity) {
        Sheets sheets = world.service(Sheets.class);
        Body body = world.get(entity, Body.class);
        boolean loaded = Cannonball.isLoadedIn(world, entity);
        String barrel = recoil > 0 ? "fire" : loaded ? "loaded" : "idle";
        double time = recoil > 0 ? RECOIL_TICKS - recoil : world.tick();
        Pen turned = canvas.world(Layers.PLAYER + 1).rotate(bearing(), body.x, body.y);
        sheets.draw(turned, "cannon", barrel, time, body.x, body.y, Facing.RIGHT);
        String hub = automatic ? "fuse" : loaded ? "passenger" : "porthole";
        sheets.draw(canvas.world(Layers.PLAYER + 2), "cannon", hub, time, body.x, body.y, Facing.RIGHT);
        if (!loaded) {
            return;
        }
        for (double along = MUZZLE + world.tick() % DOT_SPACING; along < range; along += DOT_SPACING) {
            Pen pen = canvas.world(Layers.EFFECTS);
            sheets.draw(pen, "cannon", "dot", 0, body.x + along * aimX(), body.y + along * aimY(), Facing.RIGHT);
        }
    }
}
