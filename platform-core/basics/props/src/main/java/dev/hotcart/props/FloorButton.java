package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Movers;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A button that anything standing on it presses. Each press activates its target, and the first completes it. */
@Named("button")
final class FloorButton {
    private static final Logger LOG = LoggerFactory.getLogger(FloorButton.class);
    private static final Property<Properties.Reference> TARGET = Property.object("target");
    private static final Property<Boolean> SPRINGS_BACK = Property.flag("springsBack", false);
    private static final Property<Boolean> HOLDS = Property.flag("holds", false);
    private static final int WIDTH = 16;
    private static final int HEIGHT = 8;

    Entity target = Entity.NONE;
    boolean springsBack;

    /** Whether it activates its target again as it springs back, so that one which toggles acts only while it is down. */
    boolean holds;

    boolean down;

    static void register(Registry registry) {
        registry.component(FloorButton.class);
        Hidden.kind(registry, "button", FloorButton.class, FloorButton::spawn, FloorButton::appear)
                .with(TARGET, SPRINGS_BACK, HOLDS);
        registry.on("checkButtonTargets", LevelStarted.class, (world, started) -> checkTargets(world));
        Movers.system(registry, "buttons", FloorButton.class, (world, entity, button, movers) -> {
            Sprite sprite = world.find(entity, Sprite.class);
            if (sprite != null) {
                button.feel(world, entity, movers);
                sprite.resting = button.down ? "down" : "up";
            }
        });
        registry.want(Sheets.tags("button", "up", "down"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.fixed(world, spawn, SpawnBody.width(spawn, WIDTH), HEIGHT);
        FloorButton button = world.add(spawn.entity(), new FloorButton());
        button.target = spawn.entity(TARGET);
        button.holds = spawn.get(HOLDS);
        button.springsBack = button.holds || spawn.get(SPRINGS_BACK);
    }

    private static void appear(World world, Entity entity) {
        Tiling.dress(world, entity, "button", "up", WIDTH, HEIGHT);
    }

    private static void checkTargets(World world) {
        for (MapObject object : world.level().objects()) {
            FloorButton button = world.find(world.entityOf(object), FloorButton.class);
            if (button != null && world.has(button.target, Body.class) && !world.has(button.target, Signal.class)) {
                LOG.warn(
                        "{}: {}: its target is a \"{}\", which cannot be activated; choose another object",
                        world.level().file().name(),
                        object.describe(),
                        world.kindOf(button.target));
            }
        }
    }

    private void feel(World world, Entity entity, Movers movers) {
        if (down && !springsBack) {
            return;
        }
        Body body = world.get(entity, Body.class);
        boolean wasDown = down;
        down = anyStands(world, movers.touching(world, body));
        if (down && !wasDown) {
            world.get(entity, Signal.class).complete = true;
            world.emit(SoundCue.at("button", body));
            Signal.activate(world, target);
        } else if (wasDown && !down && holds) {
            Signal.activate(world, target);
        }
    }

    private static boolean anyStands(World world, List<Entity> bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            if (world.get(bodies.get(i), Body.class).grounded) {
                return true;
            }
        }
        return false;
    }
}
