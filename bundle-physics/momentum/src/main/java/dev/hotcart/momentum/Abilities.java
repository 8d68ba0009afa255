package dev.hotcart.momentum;

import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.provider.Jumping;
import java.util.function.BiConsumer;

/** The moves that can be switched off one by one. Each turns controls into {@link Wishes}, and reads no other's. */
final class Abilities {
    private Abilities() {}

    static void register(Registry registry, Feel feel) {
        wish(registry.ability("run"), "steer", (wishes, controls) -> {
            wishes.left = controls.held(Actions.LEFT);
            wishes.right = controls.held(Actions.RIGHT);
        });
        wish(registry.ability("lookUp"), "gaze", (wishes, controls) -> wishes.looksUp = controls.y() < 0);
        wish(registry.ability("crouch"), "duck", (wishes, controls) -> wishes.crouches = controls.held(Actions.DOWN));
        wish(registry.ability("roll"), "curl", (wishes, controls) -> {
            boolean buffered = feel.buffersRoll.getAsBoolean()
                    && wishes.mover().stances.isRollBuffered(feel.bufferTicks.getAsInt());
            wishes.rolls = buffered || controls.held(Actions.DOWN);
        });
        wish(registry.ability("spinDash"), "wind", (wishes, controls) -> {
            wishes.spinDashes = true;
            wishes.winds = controls.held(Actions.DOWN);
            wishes.revs = controls.pressed(Actions.JUMP);
        });
        wish(
                registry.ability("dropDash"),
                "drop",
                (wishes, controls) -> wishes.dropDashes = controls.held(Actions.JUMP));

        wish(Jumping.register(registry, MomentumMotion.class), "leap", (wishes, controls) -> {
            wishes.jumps = wishes.mover().jumping.isWanted(feel.bufferTicks.getAsInt());
            wishes.pressesJump = wishes.mover().jumping.isWanted(0);
            wishes.holdsJump = controls.held(Actions.JUMP);
        });
    }

    private static void wish(Parts ability, String name, BiConsumer<Wishes, Controls> wish) {
        ability.link(name, Wishes.class, (world, wishes, next) -> {
            wish.accept(wishes, wishes.mover().controls);
            next.pass();
        });
    }
}
