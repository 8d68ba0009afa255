package dev.hotcart.basics.api.item;

import dev.hotcart.api.Entity;

/**
 * The chain that counts what an actor has of something, and gives or takes it. The link that knows the name answers: the
 * inventory for items, and any bundle for what it counts itself, such as shells. With no change it is a question.
 */
public final class Holding {
    public Entity actor = Entity.NONE;
    public String name = "";

    /** How many to give or, if it is negative, to take. The asker has made sure that they fit. */
    public int change;

    /** The answer: whether there is such a thing, even if this actor could have none of it. */
    public boolean known;

    /** The answer: how many the actor had before the change. */
    public int count;

    /** The answer: how many more they could have had. */
    public int room;

    /** Starts again, with nothing known. */
    public Holding of(Entity holder, String thing, int by) {
        actor = holder;
        name = thing;
        change = by;
        known = false;
        count = 0;
        room = 0;
        return this;
    }
}
