package dev.hotcart.basics.api.item;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * The question "what would this actor use by pressing {@code interact}?". Its last link picks the nearest {@link
 * Interactable} in reach, unless the actor's steering or motion is claimed. Asking changes nothing.
 */
public final class Reach implements Personal {
    public Entity actor = Entity.NONE;

    /** The answer: an entity that has an {@link Interactable}, or {@link Entity#NONE}. */
    public Entity target = Entity.NONE;

    /** Starts again for an actor, with nothing in reach. */
    public Reach of(Entity user) {
        actor = user;
        target = Entity.NONE;
        return this;
    }

    @Override
    public Entity subject() {
        return actor;
    }

    /** Hands over each thing that a player can reach, once, with the lowest seat that can. It is for drawing prompts. */
    public static void forEachSeat(World world, ObjIntConsumer<Entity> visit) {
        List<Entity> seen = new ArrayList<>();
        for (int seat = 1; seat <= world.seating().seats(); seat++) {
            Entity thing = world.run(new Reach().of(Player.at(world, seat))).target;
            if (world.exists(thing) && !seen.contains(thing)) {
                seen.add(thing);
                visit.accept(thing, seat);
            }
        }
    }
}
