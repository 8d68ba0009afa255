package dev.hotcart.arcade;

import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.physics.api.provider.Jumping;
import dev.hotcart.physics.api.provider.Mover;
import java.util.function.BiConsumer;

/** The moves that can be switched off one by one. Each turns controls into a wish on the {@link Stride} chain. */
final class Abilities {
    private final Feel feel;

    Abilities(Feel feel) {
        this.feel = feel;
    }

    void register(Registry registry) {
        link(registry.ability("run"), "steer", this::run);
        link(registry.ability("crouch"), "duck", this::crouch);
        link(registry.ability("roll"), "curl", this::roll);
        link(Jumping.register(registry, ArcadeMotion.class), "leap", this::jump);
    }

    private void run(Stride stride, Mover mover) {
        stride.steering = mover.controls.x();
        stride.effort = Math.abs(mover.controls.tiltX());
    }

    private void crouch(Stride stride, Mover mover) {
        stride.crouches = mover.body.grounded && mover.controls.y() > 0;
    }

    /** A roll starts from a run, and carries on by itself until it has slowed to a crawl. */
    private void roll(Stride stride, Mover mover) {
        Body body = mover.body;
        boolean buffered = feel.buffersRoll.getAsBoolean() && mover.stances.isRollBuffered(feel.bufferTicks.getAsInt());
        boolean down = buffered || mover.controls.y() > 0;
        double pace = Math.abs(body.vx) / mover.gait.topSpeed;
        stride.rolls = switch (body.stance) {
            case STANDING -> body.grounded && down && pace >= feel.rollFrom.getAsDouble();
            case ROLLING -> !body.grounded || pace > feel.crawlSpeed.getAsDouble();
            case CROUCHING -> false;
        };
    }

    private void jump(Stride stride, Mover mover) {
        if (mover.jumping.isWanted(feel.bufferTicks.getAsInt())) {
            stride.dropsThrough = mover.body.grounded && mover.controls.y() > 0 && mover.stances.canDropThrough();
            stride.jumps = !stride.dropsThrough && mover.jumping.mayTakeOff();
        }
    }

    private static void link(Parts ability, String name, BiConsumer<Stride, Mover> wish) {
        ability.link(name, Stride.class, (world, stride, next) -> {
            wish.accept(stride, stride.mover());
            next.pass();
        });
    }
}
