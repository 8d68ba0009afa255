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
import dev.hotcart.combat.api.Steadfast;

/** A struck target's hop backwards. A player's is basics' business. */
final class Flinch {
    private static final int TICKS = 6;

    int ticks;

    /** Whether it is in the air from the blow, and must be stopped when it comes down. */
    boolean thrown;

    static void register(Registry registry) {
        registry.component(Flinch.class);

        registry.system("flinch", Phase.THINK, Flinch.class, Body.class, Flinch::recover)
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
        if (++flinch.ticks >= TICKS && !flinch.thrown) {
            world.remove(entity, Flinch.class);
        }
    }
}
