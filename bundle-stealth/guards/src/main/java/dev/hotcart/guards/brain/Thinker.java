package dev.hotcart.guards.brain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.guards.watcher.Duty;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;

/** The parts of the guard that is thinking, gathered for the length of one call. */
final class Thinker {

    Entity entity = Entity.NONE;
    GuardMind mind = new GuardMind();
    Guard guard = new Guard();
    Duty duty = new Duty();
    Body body = new Body();
    Eyes eyes = new Eyes();
    Errand errand = new Errand();
    boolean overhead;

    private final Viewpoint viewpoint = new Viewpoint();

    /** Becomes an entity, and returns false if it is not a guard or is down. */
    boolean become(World world, Entity guardEntity) {
        GuardMind found = world.find(guardEntity, GuardMind.class);
        if (found == null
                || world.get(guardEntity, Guard.class).state.equals(Guard.DOWN)
                || !hasBrain(world, guardEntity)) {
            return false;
        }
        entity = guardEntity;
        mind = found;
        guard = world.get(entity, Guard.class);
        duty = world.get(entity, Duty.class);
        body = world.get(entity, Body.class);
        eyes = world.get(entity, Eyes.class);
        errand = world.get(entity, Errand.class);
        overhead = viewpoint.isOverhead(world);
        return true;
    }

    /** The brain's parts run while any guard has it, so each guard is asked. */
    static boolean hasBrain(World world, Entity guard) {
        return world.can(guard, "guards:guardBrain");
    }

    boolean is(String state) {
        return guard.state.equals(state);
    }

    boolean isHunting() {
        return is(Guard.CHASE) || is(Guard.GRAB);
    }

    boolean isWalking() {
        return errand.progress == Errand.Progress.WALKING;
    }

    void enter(String state) {
        guard.state = state;
        mind.ticks = 0;
        errand.stop();
    }

    void attendTo(double x, double y, boolean sighted) {
        mind.placeX = x;
        mind.placeY = y;
        mind.sighted = sighted;
    }

    void goToPlace(double speed) {
        errand.go(mind.placeX, mind.placeY, speed);
    }

    void face(double x, double y) {
        Heading.face(body, eyes, x - body.x, y - body.y, overhead);
    }

    void turnTo(double heading) {
        if (overhead) {
            Heading.turnTo(body, eyes, heading);
        } else {
            body.facing = Math.abs(Heading.wrapped(heading)) > 90 ? Facing.LEFT : Facing.RIGHT;
        }
    }
}
