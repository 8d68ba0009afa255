package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;

/** A bat hangs until a player comes near, then flutters to and fro through them, and through walls. */
final class Bats implements EnemyKind {
    private static final Figures FIGURES = new Figures("bat", 16, 14, 1, 120, "");

    /** In pixels per tick, and per tick each tick. */
    private static final double SPEED = 1.2;

    private static final double TURNING = 0.03;
    private static final double DIVE = 0.9;
    private static final double FLUTTER = 0.7;

    /** How far past a player it flies before it turns, in pixels. */
    private static final double OVERSHOOT = 56;

    /** How long it has been flying, or 0 while it hangs. */
    static final class BatWings {
        int ticks;
    }

    Bats(Registry registry) {
        registry.component(BatWings.class);
        registry.system("bats", Phase.MOVE, BatWings.class, Body.class, Bats::fly);
        registry.want(Sheets.tags("bat", "idle", "fly").forKind("bat"));
    }

    @Override
    public Figures figures() {
        return FIGURES;
    }

    @Override
    public void appear(World world, Entity entity) {
        world.add(entity, new BatWings());
    }

    private static void fly(World world, Entity entity, BatWings wings, Body body) {
        Foe foe = world.get(entity, Foe.class);
        Body prey = foe.prey(world, body, foe.range);
        if (wings.ticks == 0) {
            if (prey == null) {
                return;
            }
            body.facing = body.facing.towards(prey.x - body.x);
            world.get(entity, Sprite.class).resting = "fly";
            world.emit(SoundCue.at("bat", body));
        }
        wings.ticks++;
        if (prey != null && Math.abs(prey.x - body.x) > OVERSHOOT) {
            body.facing = body.facing.towards(prey.x - body.x);
        }
        body.vx += within((prey == null ? 0 : body.facing.sign() * SPEED) - body.vx, TURNING);
        body.vy =
                (prey == null ? 0 : within((prey.y - body.y) / 24, DIVE)) + FLUTTER * StrictMath.sin(wings.ticks / 8.0);
        body.x += body.vx;
        body.y += body.vy;
    }

    private static double within(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
