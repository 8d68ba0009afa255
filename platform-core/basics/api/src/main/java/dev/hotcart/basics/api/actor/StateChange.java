package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/** What a {@link StateMachine}'s hooks get: first those of the state that is left, then those of the one entered. */
public record StateChange(
        Entity entity, String machine, String previous, String state, Transition.Payload payload, boolean entering) {
    static StateChange of(Transition transition, String previous, boolean entering) {
        return new StateChange(
                transition.entity(),
                transition.machine(),
                previous,
                transition.state(),
                transition.payload(),
                entering);
    }
}
