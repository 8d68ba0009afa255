package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import org.jspecify.annotations.Nullable;

/** What every enemy has, even while it lies hidden. */
final class Foe {
    int health;
    int touchDamage;
    String weapon = "";

    /** How near a player must come to be noticed, in pixels. */
    double range;

    boolean hidden;

    /** For how many more ticks it will not attack. */
    int rest;

    /** The body of the player if they are alive and within a distance above or below, and the range across. */
    @Nullable
    Body prey(World world, Body body, double height) {
        Entity player = Player.in(world);
        Body prey = world.find(player, Body.class);
        return prey != null
                        && Math.abs(prey.x - body.x) <= range
                        && Math.abs(prey.bottom() - body.bottom()) <= height
                        && !StateMachine.MOVEMENT.isIn(world, player, Movement.DEAD)
                ? prey
                : null;
    }
}
