package highland;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;

/** One of the clock's wheels, centred on its point. It strains to turn, and does once it is activated. */
final class Cogwheel {
    private static final String KIND = "cogwheel";
    private static final Property<Boolean> SMALL = Property.flag("small", false);

    /** Degrees a tick. A small wheel has 8 teeth to a large one's 14, and turns against it. */
    private static final double LARGE_SPEED = 1;

    private static final double SMALL_SPEED = -LARGE_SPEED * 14 / 8;

    /** A jammed wheel gives a little for a few ticks in each of these periods. */
    private static final int STRAIN_TICKS = 48;

    double speed;
    double angle;

    static void register(Registry registry) {
        registry.component(Cogwheel.class);
        registry.kind(KIND, Cogwheel::spawn).with(SMALL);
        registry.system("turnWheels", Phase.THINK, Cogwheel.class, Signal.class, (world, entity, wheel, signal) -> {
            signal.complete = signal.active;
            wheel.angle = signal.active
                    ? (wheel.angle + wheel.speed) % 360
                    : world.tick() % STRAIN_TICKS < 6 ? 3 * wheel.speed : 0;
        });
        registry.link("wheelAngle", Pose.class, (world, pose, next) -> {
                    pose.rotation = world.get(pose.entity, Cogwheel.class).angle;
                    next.pass();
                })
                .onlyWith(Cogwheel.class);
        registry.want(Sheets.tags(KIND, "large", "small"));
    }

    private static void spawn(World world, Spawn spawn) {
        boolean small = spawn.get(SMALL);
        world.add(spawn.entity(), new Cogwheel()).speed = small ? SMALL_SPEED : LARGE_SPEED;
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y() + 8, 16, 16));
        world.add(spawn.entity(), Sprite.of(KIND, small ? "small" : "large")).layer = Layers.PROPS - 3;
        world.add(spawn.entity(), new Signal());
    }
}
