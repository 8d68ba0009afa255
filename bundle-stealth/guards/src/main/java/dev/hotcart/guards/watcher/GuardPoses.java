package dev.hotcart.guards.watcher;

import dev.hotcart.api.Link;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;

/** Picks a guard's animation from how it moves and which way it looks. */
final class GuardPoses implements Link<Pose> {
    /** From this many pixels a tick a guard runs. */
    private static final double RUNNING = 1.4;

    private static final Views IDLE = new Views("idle", "idleFront", "idleBack");
    private static final Views WALK = new Views("walk", "walkFront", "walkBack");
    private static final Views RUN = new Views("run", "runFront", "runBack");
    private static final Views SEARCH = new Views("search", "idleFront", "idleBack");

    private record Views(String side, String front, String back) {
        String looking(Body body, Eyes eyes) {
            double heading = Heading.wrapped(Heading.of(body, eyes));
            if (Math.abs(Math.abs(heading) - 90) >= 40) {
                return side;
            }
            return heading > 0 ? front : back;
        }
    }

    @Override
    public void handle(World world, Pose pose, Next next) {

        Body body = world.get(pose.entity, Body.class);
        String state = world.get(pose.entity, Guard.class).state;
        double speed = Lengths.of(body.x - body.lastX, body.y - body.lastY);
        if (state.equals(Guard.DOWN)) {
            pose.animation = "hurt";
            pose.frame = 0;
            pose.rotation = body.facing.sign() * 90;
        } else if (state.equals(Guard.GRAB)) {
            pose.animation = "grab";
        } else if (!body.grounded && !world.get(pose.entity, Errand.class).climbing) {
            pose.animation = "leap";
        } else {
            Views still = state.equals(Guard.SEARCH) ? SEARCH : IDLE;
            Views moving = speed < RUNNING ? WALK : RUN;
            pose.animation = (speed == 0 ? still : moving).looking(body, world.get(pose.entity, Eyes.class));
        }
    }
}
