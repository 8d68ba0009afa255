package dev.hotcart.basics.api.actor;

import dev.hotcart.api.Entity;

/** The event that asks for an entity to change state in a {@link StateMachine}. It can be emitted with a delay. */
public record Transition(Entity entity, String machine, String state, Payload payload) {
    /** What the requester tells the hooks. The state that is entered decides what the parts mean. */
    public record Payload(String text, double number, Entity other) {
        public static final Payload NONE = new Payload("", 0, Entity.NONE);
    }
}
