package dev.hotcart.physics.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.StateMachine;
import java.util.List;

/** Keeps {@link StateMachine#MOVEMENT} in step with the body, for a provider to call after each move. */
public final class MovementStates {
    private static final String GROUNDED = "grounded";
    private static final String AIRBORNE = "airborne";
    private static final String CROUCHING = "crouching";
    private static final String ROLLING = "rolling";
    private static final List<String> OWN = List.of("", GROUNDED, AIRBORNE, CROUCHING, ROLLING);

    private MovementStates() {}

    /** Requests the state that the body is in. Another bundle's state is left alone while the body is claimed. */
    public static void update(World world, Entity entity, Body body, boolean claimed) {
        String current = StateMachine.MOVEMENT.state(world, entity);
        String actual = stateOf(body);
        if (!current.equals(actual) && (!claimed || OWN.contains(current))) {
            StateMachine.MOVEMENT.request(world, entity, actual);
        }
    }

    private static String stateOf(Body body) {
        if (!body.grounded) {
            return AIRBORNE;
        }
        return switch (body.stance) {
            case STANDING -> GROUNDED;
            case CROUCHING -> CROUCHING;
            case ROLLING -> ROLLING;
        };
    }
}
