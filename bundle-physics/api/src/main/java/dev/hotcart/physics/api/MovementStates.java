package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;
import java.util.List;

/** Keeps {@link StateMachine#MOVEMENT} in step with the body, for a provider to call after each move. */
public final class MovementStates {
    private static final List<String> OWN =
            List.of("", Movement.GROUNDED, Movement.AIRBORNE, Movement.CROUCHING, Movement.ROLLING);

    private MovementStates() {}

    /** Requests the state that the body is in. Another bundle's state is left alone while the body is claimed. */
    public static void update(World world, Entity entity, Body body, boolean claimed) {
        update(world, entity, of(body), claimed);
    }

    /** The same, for a provider that works the state out for itself. */
    public static void update(World world, Entity entity, String actual, boolean claimed) {
        String current = StateMachine.MOVEMENT.state(world, entity);
        if (!current.equals(actual) && (!claimed || OWN.contains(current))) {
            StateMachine.MOVEMENT.request(world, entity, actual);
        }
    }

    /** The state of a body that is seen from the side. */
    public static String of(Body body) {
        if (!body.grounded) {
            return Movement.AIRBORNE;
        }
        return switch (body.stance) {
            case STANDING -> Movement.GROUNDED;
            case CROUCHING -> Movement.CROUCHING;
            case ROLLING -> Movement.ROLLING;
        };
    }
}
