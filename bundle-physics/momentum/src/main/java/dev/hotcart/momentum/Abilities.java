package dev.hotcart.momentum;

import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.CanJump;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.Takeoff;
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
        wish(registry.ability("roll"), "curl", (wishes, controls) -> wishes.rolls = controls.held(Actions.DOWN));
        wish(registry.ability("spinDash"), "wind", (wishes, controls) -> {
            wishes.spinDashes = true;
            wishes.winds = controls.held(Actions.DOWN);
            wishes.revs = controls.pressed(Actions.JUMP);
        });
        wish(
                registry.ability("dropDash"),
                "drop",
                (wishes, controls) -> wishes.dropDashes = controls.held(Actions.JUMP));

        Parts jump = registry.ability("jump");
        wish(jump, "leap", (wishes, controls) -> {
            wishes.jumps = controls.buffered(Actions.JUMP, feel.bufferTicks.getAsInt());
            wishes.pressesJump = controls.pressed(Actions.JUMP);
            wishes.holdsJump = controls.held(Actions.JUMP);
        });
        jump.link("takeoff", Takeoff.class, Abilities::allowFromGround).last();
        jump.link("canJump", CanJump.class, (world, question, next) -> question.able = true)
                .last();
    }

    private static void allowFromGround(World world, Takeoff takeoff, Link.Next next) {
        Motion motion = world.find(takeoff.entity, Motion.class);
        takeoff.allowed |= motion != null && (motion.coyoteTicks > 0 || world.get(takeoff.entity, Body.class).grounded);
        next.pass();
    }

    private static void wish(Parts ability, String name, BiConsumer<Wishes, Controls> wish) {
        ability.link(name, Wishes.class, (world, wishes, next) -> {
            wish.accept(wishes, world.get(wishes.entity, Controls.class));
            next.pass();
        });
    }
}
