package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Undying;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;

/** A harmless, immovable target the size of its box. With no health left it is complete, and stays where it is. */
final class Dummy {
    private static final Property<Integer> HEALTH = Property.integer("health", 10, 0, Integer.MAX_VALUE);
    private static final int WIDTH = 16;
    private static final int HEIGHT = 32;

    static void register(Registry registry) {
        registry.component(Dummy.class);
        registry.kind("dummy", Dummy::spawn).with(HEALTH);
        Resistances.offer(registry, "dummy");
        registry.trait("dummy", Undying.class);
        registry.system("breakDummy", Phase.SETTLE, Dummy.class, Health.class, (world, entity, dummy, health) -> {
                    world.get(entity, Signal.class).complete |= health.points <= 0;
                })
                .first();
        registry.link("dummy", Pose.class, (world, pose, next) -> {
                    if (world.get(pose.entity, Health.class).points <= 0) {
                        pose.animation = "broken";
                    } else {
                        next.pass();
                    }
                })
                .onlyWith(Dummy.class);
        registry.want(Sheets.tags("dummy", "idle", "broken").forKind("dummy"));
    }

    private static void spawn(World world, Spawn spawn) {
        Entity entity = spawn.entity();
        Box box = spawn.object().bounds();
        double width = box.width() > 0 ? box.width() : WIDTH;
        double height = box.height() > 0 ? box.height() : HEIGHT;
        world.add(entity, Body.standingOn(spawn.x(), spawn.y(), width, height));
        world.add(entity, new Dummy());
        world.add(entity, Health.of(spawn.get(HEALTH)));
        world.add(entity, new Signal()).active = true;
        world.add(entity, Sprite.of("dummy", "idle"));
    }
}
