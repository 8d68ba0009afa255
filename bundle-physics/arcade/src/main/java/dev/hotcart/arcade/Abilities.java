package dev.hotcart.arcade;

import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.CanJump;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.Takeoff;

/** The moves that can be switched off one by one. Each turns controls into a wish on the {@link Stride} chain. */
final class Abilities {
    private final Feel feel;
    private final Takeoff takeoff = new Takeoff();
    private final Room room = new Room();

    Abilities(Feel feel) {
        this.feel = feel;
    }

    void register(Registry registry) {
        link(registry.ability("run"), "steer", this::run);
        link(registry.ability("crouch"), "duck", this::crouch);
        link(registry.ability("roll"), "curl", this::roll);
        Parts jump = registry.ability("jump");
        link(jump, "leap", this::jump);
        jump.link("takeoff", Takeoff.class, Abilities::allowFromGround).last();
        jump.link("canJump", CanJump.class, (world, question, next) -> question.able = true)
                .last();
    }

    private void run(World world, Stride stride, Body body, Controls controls) {
        stride.steering = controls.x();
    }

    private void crouch(World world, Stride stride, Body body, Controls controls) {
        stride.crouches = body.grounded && controls.y() > 0;
    }

    /** A roll starts from a run, and carries on by itself until it has slowed to a crawl. */
    private void roll(World world, Stride stride, Body body, Controls controls) {
        double pace = Math.abs(body.vx) / stride.gait.topSpeed;
        stride.rolls = switch (body.stance) {
            case STANDING -> body.grounded && controls.y() > 0 && pace >= feel.rollFrom.getAsDouble();
            case ROLLING -> !body.grounded || pace > feel.crawlSpeed.getAsDouble();
            case CROUCHING -> false;
        };
    }

    private void jump(World world, Stride stride, Body body, Controls controls) {
        if (stride.claim.jumping || !controls.buffered(Actions.JUMP, feel.bufferTicks.getAsInt())) {
            return;
        }
        if (body.grounded && controls.y() > 0 && room.below(world, stride.entity, body)) {
            stride.dropsThrough = true;
        } else {
            stride.jumps = world.run(takeoff.of(stride.entity)).allowed;
            stride.jumpStrength = takeoff.strength;
            stride.triesAirMove = !stride.jumps && controls.pressed(Actions.JUMP);
        }
    }

    private static void allowFromGround(World world, Takeoff takeoff, Link.Next next) {
        ArcadeMotion motion = world.find(takeoff.entity, ArcadeMotion.class);
        if (motion != null) {
            takeoff.allowed |= world.get(takeoff.entity, Body.class).grounded || motion.coyoteTicks > 0;
        }
        next.pass();
    }

    private static void link(Parts ability, String name, Wish wish) {
        ability.link(name, Stride.class, (world, stride, next) -> {
            wish.make(world, stride, world.get(stride.entity, Body.class), world.get(stride.entity, Controls.class));
            next.pass();
        });
    }

    @FunctionalInterface
    private interface Wish {
        void make(World world, Stride stride, Body body, Controls controls);
    }
}
