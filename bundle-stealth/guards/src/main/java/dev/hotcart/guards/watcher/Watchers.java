package dev.hotcart.guards.watcher;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.stealth.api.Eyes;

/** Registers the kinds that keep watch, and gives them their eyes. */
public final class Watchers {
    static final Property<Double> THRESHOLD = Property.number("threshold", 50, 0, 1000);

    private Watchers() {}

    public static void register(Registry registry, Resource<Cone> cones) {
        GuardKind.register(registry, cones);
        SecurityCamera.register(registry, cones);
        WatchAnimal.register(registry, cones);
        ActorSenses.register(registry, cones);
        registry.draw("marks", Marks::drawAll);
    }

    /** Adds the eyes that an object asks for. A cone that cannot be read refuses the level. */
    static Eyes addEyes(World world, Spawn spawn, Property<String> cone, Resource<Cone> cones) {
        Eyes eyes = world.add(spawn.entity(), new Eyes());
        String name = spawn.get(cone).strip();
        eyes.cone = name.isEmpty() ? cone.initial() : name;
        requireNonNull(cones.get(eyes.cone));
        eyes.threshold = spawn.get(THRESHOLD);
        return eyes;
    }
}
