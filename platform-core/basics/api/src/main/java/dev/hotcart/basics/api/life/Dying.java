package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.StateMachine;

/** Marks a player between their death and their return. They touch nothing, and nothing hurts them. */
public final class Dying {
    /** How many ticks ago they died. */
    public int ticks;

    /** Brings a dead player back where they lie, with full health. The caller places them, and emits {@link Respawned}. */
    public static void revive(World world, Entity player) {
        world.remove(player, Dying.class);
        Health health = world.get(player, Health.class);
        health.points = health.max;
        health.invulnerable = 0;
        StateMachine.MOVEMENT.request(world, player, Movement.GROUNDED);
    }
}
