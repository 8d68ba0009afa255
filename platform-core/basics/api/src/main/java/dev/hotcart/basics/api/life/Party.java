package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;

/** The players as a group, for rules that must hold however many there are. Nothing here allocates but {@link #bring}. */
public final class Party {
    private Party() {}

    public static boolean isAlive(World world, Entity player) {
        return world.has(player, Player.class) && world.has(player, Body.class) && !world.has(player, Dying.class);
    }

    /** Another player who is alive, if possible one who is not left behind, or {@link Entity#NONE}. */
    public static Entity partner(World world, Entity player) {
        Store<Player> players = world.store(Player.class);
        Entity partner = Entity.NONE;
        for (int i = 0; i < players.size(); i++) {
            Entity other = players.entity(i);
            if (!other.equals(player)
                    && isAlive(world, other)
                    && (partner.equals(Entity.NONE) || world.has(partner, LeftBehind.class))) {
                partner = other;
            }
        }
        return partner;
    }

    /** Puts a player where another is, moving as they do. They let go of whatever they held on to. */
    public static void bring(World world, Entity player, Entity to) {
        Body body = world.get(player, Body.class);
        Body other = world.get(to, Body.class);
        body.teleport(other.x, other.bottom() - body.halfHeight);
        body.layer = other.layer;
        body.facing = other.facing;
        body.grounded = false;
        body.angle = 0;
        body.support = Entity.NONE;
        if (!world.has(player, Dying.class)) {
            world.emit(Impulse.setX(player, other.vx));
            world.emit(Impulse.setY(player, other.vy));
            StateMachine.MOVEMENT.request(world, player, Movement.GROUNDED);
        }
    }
}
