package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.actor.StateMachine;

/** The event that starts an attack, if the attacker is free, can pay for the weapon, and is within its limit. */
public record Attack(Entity attacker, String weapon) {
    /** The attacker's second state machine. It is in {@code attacking} or {@code ready}. */
    public static final StateMachine MACHINE = new StateMachine("combat");
}
