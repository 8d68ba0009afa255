package dev.hotcart.weapons.hit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.combat.api.Steadfast;

/** A struck target's flash and its hop backwards. A player's are basics' business. */
final class Flinch {
    private static final int FLASH_TICKS = 6;
    private static final int FLASH = 0xFFFF7070;

    int ticks;

    /** Whether it is in the air from the blow, and must be stopped when it comes down. */
    boolean thrown;

    static void register(Registry registry) {
        registry.component(Flinch.class);

        registry.system("flinch", Phase.THINK, Flinch.class, Body.class, Flinch::recover)
                .first();
        registry.on("flash", Hurt.class, (world, hurt) -> {
            if (world.has(hurt.entity(), Body.class)) {
                start(world, hurt.entity(), Facing.RIGHT, 0);
            }
        });
        registry.link("flinch", Pose.class, (world, pose, next) -> {
                    Flinch flinch = world.find(pose.entity, Flinch.class);
                    if (flinch != null && flinch.ticks < FLASH_TICKS) {
                        pose.tint = FLASH;
                    }
                    next.pass();
                })
                .first();
    }

    static void start(World world, Entity target, Facing away, double speed) {
        if (world.has(target, Player.class)) {
            return;
        }
        Flinch flinch = world.find(target, Flinch.class);
        flinch = flinch == null ? world.add(target, new Flinch()) : flinch;
        flinch.ticks = 0;
        if (speed > 0 && world.has(target, Weight.class) && !world.has(target, Steadfast.class)) {
            flinch.thrown = true;
            world.emit(Impulse.setY(target, -speed));
            world.emit(Impulse.setX(target, away.sign() * speed));
        }
    }

    private static void recover(World world, Entity entity, Flinch flinch, Body body) {
        if (flinch.thrown && body.grounded) {
            flinch.thrown = false;
            body.vx = 0;
        }
        if (++flinch.ticks >= FLASH_TICKS && !flinch.thrown) {
            world.remove(entity, Flinch.class);
        }
    }
}
