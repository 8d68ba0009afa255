package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;

/**
 * The chain that is run each tick for a dead player, to decide when and where they come back. A link with rules of its
 * own, such as lives and checkpoints, answers, and calls {@link Dying#revive} when it is time. The last link starts the
 * level again after a second.
 */
public final class Revival implements Personal {
    public Entity player = Entity.NONE;

    /** How many ticks ago they died. */
    public int ticks;

    @Override
    public Entity subject() {
        return player;
    }
}
