package dev.hotcart.objects.haul;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Bumped;
import java.util.function.DoubleSupplier;

/**
 * The ability {@code push}. The mover's sensors start a push, by bumping a crate. From then on the player keeps hold for
 * as long as they walk that way, so neither a slope's pull nor a sensor that loses the crate makes it stutter.
 */
final class Pushing {
    /** The room kept between the bodies, in pixels. A mover may stop a body this far short of a wall. */
    private static final int ARMS = 2;

    /** How much further the crate may get, in pixels, before the player loses hold. */
    private static final int SLACK = 4;

    private final DoubleSupplier speed;
    private final Claim claim = new Claim();
    private final Nudge nudge = new Nudge();

    private Pushing(Registry registry) {
        speed = registry.tunable("pushSpeed", 1.0, 0.125, 3, "How fast a crate is pushed, px/tick");
    }

    static void register(Registry registry) {
        Pushing pushing = new Pushing(registry);
        registry.component(Grip.class);
        Parts push = registry.ability("push");
        push.on("takeHold", Bumped.class, pushing::takeHold);
        push.system("pushCrate", Phase.THINK, Grip.class, Body.class, pushing::push)
                .after("convey");
        push.system("followCrate", Phase.CONTACT, Grip.class, Body.class, pushing::follow)
                .first();
        push.link("pushPose", Pose.class, (world, pose, next) -> {
                    next.pass();
                    pose.animation = "push";
                    pose.speed = 1;
                    pose.rotation = 0;
                })
                .onlyWith(Grip.class);
        registry.want(Sheets.playerTags("push"));
    }

    private void takeHold(World world, Bumped bumped) {
        int way = bumped.direction().x();
        Entity player = bumped.entity();
        if (way != 0 && world.has(bumped.solid(), Crate.class) && !world.has(player, Grip.class)) {
            if (holds(world, player, bumped.solid(), way)) {
                Grip grip = world.add(player, new Grip());
                grip.crate = bumped.solid();
                grip.way = way;
            }
        }
    }

    private boolean holds(World world, Entity player, Entity crate, int way) {
        Controls controls = world.find(player, Controls.class);
        Body body = world.find(player, Body.class);
        Body box = world.find(crate, Body.class);
        if (controls == null || body == null || box == null || controls.x() != way) {
            return false;
        }
        boolean beside = gap(body, box, way) <= ARMS + SLACK && body.top() < box.bottom() && box.top() < body.bottom();
        world.run(claim.of(player));
        return beside
                && body.grounded
                && box.grounded
                && body.stance == Stance.STANDING
                && !claim.steering
                && !claim.motion;
    }

    /** Solids move in the think phase, so that whatever stands on the crate goes with it. */
    private void push(World world, Entity player, Grip grip, Body body) {
        if (holds(world, player, grip.crate, grip.way)) {
            nudge.along(world, grip.crate, world.get(grip.crate, Body.class), grip.way * speed.getAsDouble());
        }
    }

    private void follow(World world, Entity player, Grip grip, Body body) {
        if (!holds(world, player, grip.crate, grip.way)) {
            world.remove(player, Grip.class);
            return;
        }
        double behind = gap(body, world.get(grip.crate, Body.class), grip.way) - ARMS;
        if (behind > 0) {
            nudge.along(world, player, body, grip.way * behind);
        }
        body.vx = 0;
        body.vy = 0;
    }

    private static double gap(Body body, Body box, int way) {
        return way * (box.x - body.x) - box.halfWidth - body.halfWidth;
    }

    /** The crate that a player is pushing. */
    @Named("crateGrip")
    static final class Grip {
        Entity crate = Entity.NONE;

        /** -1 for left and 1 for right. */
        int way;
    }
}
