package dev.hotcart.combat.api;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.StateMachine;

/** The event that starts an attack, if the attacker is free, can pay for the weapon, and is within its limit. */
public record Attack(Entity attacker, String weapon) {
    /** The attacker's second state machine. It is in {@link #ATTACKING} or {@link #READY}. */
    public static final StateMachine MACHINE = new StateMachine("combat");

    public static final String ATTACKING = "attacking";
    public static final String READY = "ready";

    /** The part that poses and restrains an attacker, to order a link of {@code Pose} or {@code Claim} against. */
    public static final String PART = "weapons.attack";

    /** Whether an entity is in the middle of an attack. */
    public static boolean isUnderWay(World world, Entity attacker) {
        return MACHINE.isIn(world, attacker, ATTACKING);
    }
}
