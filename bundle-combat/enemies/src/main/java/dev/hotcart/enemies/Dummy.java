package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.show.Pose;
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
        // In place of basics' last link, which would remove it at 0.
        registry.link("dummy", Damage.class, Dummy::absorb).last().before("basics.hitPoints");
        registry.link("dummy", Pose.class, (world, pose, next) -> {
            if (world.has(pose.entity, Dummy.class) && world.get(pose.entity, Health.class).points <= 0) {
                pose.animation = "broken";
            } else {
                next.pass();
            }
        });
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

    private static void absorb(World world, Damage damage, Link.Next next) {
        if (!world.has(damage.target, Dummy.class)) {
            next.pass();
            return;
        }
        Health health = world.get(damage.target, Health.class);
        damage.landed = true;
        health.points -= Math.max(0, Math.min(health.points, damage.amount));
        world.get(damage.target, Signal.class).complete |= health.points == 0;
        world.emit(new Hurt(damage.target, damage.source, damage.type));
    }
}
